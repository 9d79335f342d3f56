// @vitest-environment jsdom
// The hooks and components on React itself, in strict mode. The page's own tests cover them too, on Preact.

import { createClient } from "@fivesix/client";
import { act, cleanup, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { StrictMode } from "react";
import { afterEach, expect, test } from "vitest";
import { raceServer } from "../../../web/testing/races";
import { memoryStorage, serverForFile } from "../../client/testing/index.ts";
import { Board, FivesixProvider, Keyboard, useDaily, useGame, useRace } from "./index.ts";

// The only answer of its default language is HELLO.
const server = serverForFile({ ...raceServer, flags: ["--languages", "hello,es"] });

// Node's fetch does not take jsdom's signals.
const newClient = (storage = memoryStorage()) => createClient({ url: server.url, storage, fetch: (url, init) => fetch(url, { ...init, signal: undefined }) });
const soon = (assertion) => waitFor(assertion, { timeout: 10_000 });
const type = (keys, target = document.body) => [...keys].forEach((key) => fireEvent.keyDown(target, { key: key === "\n" ? "Enter" : key }));

/** Draws a hook's game, and returns what the hook last returned. */
function mount(client, useIt, gameOf = (result) => result) {
  const latest = {};
  function App() {
    const game = gameOf(Object.assign(latest, useIt()));
    return game && [<Board key="board" game={game} />, <Keyboard key="keys" game={game} />, <textarea key="field" />];
  }
  render(<StrictMode><FivesixProvider client={client}><App /></FivesixProvider></StrictMode>);
  return latest;
}

afterEach(cleanup);

test("useGame starts one game, resumes it after a remount, and starts the next when asked", async () => {
  const storage = memoryStorage();
  const client = newClient(storage);
  const first = mount(client, () => useGame());
  await soon(() => expect(first.status).toBe("incomplete"));
  type("xxxxx\n");
  await soon(() => expect(first.state.notice).toMatchObject({ code: "not_valid_word" }));
  expect(first.message).toBe(first.state.notice.message);
  act(() => first.fillRow("world"));
  fireEvent.click(screen.getByRole("button", { name: "Enter" }));
  await screen.findByText("Row 1, WORLD: W, absent; O, present elsewhere; R, absent; L, correct; D, absent.", {}, { timeout: 10_000 });
  cleanup();

  const later = mount(newClient(storage), () => useGame());
  await soon(() => expect(later.game?.id).toBe(first.game.id));
  type("hello\n");
  await soon(() => expect(later.message).toBe("You win!"));
  expect((await client.listGames()).games).toHaveLength(1);
  act(later.newGame);
  await soon(() => expect(later.game?.history).toEqual([]));
});

test("signing out forgets the practice game, so the next player is not sent to it", async () => {
  const storage = memoryStorage();
  const client = newClient(storage);
  const view = mount(client, () => useGame());
  await soon(() => expect(view.status).toBe("incomplete"));
  const { id } = view.game;
  await act(() => client.signOut());
  expect([...storage.items.values()].join()).not.toContain(id);
});

test("each language keeps its own practice game", async () => {
  const client = newClient();
  async function openIn(language) {
    cleanup();
    const view = mount(client, () => useGame({ language }));
    await soon(() => expect(view.state.phase === "idle" && view.game?.language).toBe(language));
    return view.game.id;
  }
  const ids = [await openIn("hello"), await openIn("es")];
  expect([await openIn("hello"), await openIn("es")]).toEqual(ids);
});

test("words that are refused after their component has gone are named by the next", async () => {
  const client = newClient();
  const daily = mount(client, () => useDaily());
  await soon(() => expect(daily.status).toBe("incomplete"));
  type("qqqqq\nslate\n");
  cleanup();
  await soon(() => expect(client.internal.boards.all()[0].input.entered).toEqual([]));
  const game = mount(client, () => useGame());
  await soon(() => expect(game.message).toBe("Not played: QQQQQ, SLATE"));
});

test("typing in one of the app's own fields does not reach the board", async () => {
  const game = mount(newClient(), () => useGame());
  await soon(() => expect(game.status).toBe("incomplete"));
  type("ab", screen.getByRole("textbox"));
  type("c");
  expect(game.state.input.typed).toEqual(["C"]);
});

test("useDaily counts a win in the streak, and forgets both when the player signs out", async () => {
  const client = newClient();
  const daily = mount(client, () => useDaily());
  await soon(() => expect([daily.status, daily.streak]).toEqual(["incomplete", 0]));
  type("hello\n");
  await soon(() => expect([daily.status, daily.streak]).toEqual(["win", 1]));
  await act(() => client.signOut());
  await soon(() => expect([daily.status, daily.streak, daily.game]).toEqual(["incomplete", 0, null]));
});

test("useDaily says when there is no such language", async () => {
  const daily = mount(newClient(), () => useDaily({ language: "xx" }));
  await soon(() => expect([daily.status, daily.message]).toEqual(["missing", "There is no such word list."]));
});

test("useRace joins, gets a board at the start, and ends with the word", async () => {
  const host = newClient();
  const { id } = await host.createRace({ spectator: true });
  const race = mount(newClient(), () => useRace(id), ({ game }) => game);
  await soon(() => expect(race).toMatchObject({ stage: "lobby", hasJoined: false, game: null }));
  await act(race.join);
  await soon(() => expect(race.hasJoined).toBe(true));
  await host.startRace({ id });
  await soon(() => expect([race.stage, race.game?.status]).toEqual(["racing", "incomplete"]));
  type("hello\n");
  await soon(() => expect(race).toMatchObject({ stage: "finished", me: { rank: 1 }, race: { secret: "HELLO" } }));
});

test("useGame plays several boards, and Board and Keyboard draw them", async () => {
  const view = mount(newClient(), () => useGame({ secrets: ["crane", "hello"] }));
  await soon(() => expect(view.status).toBe("incomplete"));
  type("hello\n");
  await soon(() => expect(view.boards.map(({ status }) => status)).toEqual(["incomplete", "win"]));
  expect(screen.getByRole("group", { name: "Board 2" }).querySelectorAll("[data-state=correct]")).toHaveLength(5);
  expect(screen.getByRole("button", { name: "E, present elsewhere" })).toBeTruthy();
});
