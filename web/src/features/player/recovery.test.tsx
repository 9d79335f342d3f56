import { within } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { api, beginPlaying, NEW_PLAYER, newBrowser, textOf, visit } from "../../../testing/page";

const REDEEM = /^POST \/browser\/cookies/;
const CODE = /^(\w{4}-){4}\w{4}$/;

/** What Safari does after some days with no visit. */
function clearStorage(page) {
  for (const key of Object.keys(page.browser.localStorage)) Reflect.deleteProperty(page.browser.localStorage, key);
}

async function getRecoveryCode(page) {
  await page.menu("Player", "Keep your games safe");
  await page.click("Get a recovery code");
  return textOf(page.screen.getByText(CODE));
}

describe("the cookie", () => {
  test("brings back the same device when the storage is empty, with no question", async () => {
    const page = await beginPlaying();
    const { token } = page;
    clearStorage(page);
    await page.goto("/");
    expect(page.played).toEqual(["JUMPS"]);
    expect(page.token).toBe(token);
    expect(page.text).not.toMatch(/How to play|signed in/);
    expect(page.network.sent(REDEEM)).toHaveLength(2);
  });

  test("is given to a browser that had its player before there were cookies", async () => {
    const player = await api.newPlayer();
    const page = await visit("/", { player });
    clearStorage(page);
    await page.goto("/");
    expect(page.token).toBe(player.token);
  });

  test("is waited for, so that a word entered on a bad network makes no new player", async () => {
    const page = await beginPlaying();
    const { token } = page;
    clearStorage(page);
    const reconnect = page.network.disconnect(REDEEM);
    await page.goto("/");
    await page.click("Practice");
    await page.submit("ZESTS");
    expect(page.text).toContain("Retrying");
    await reconnect();
    expect(page.played).toEqual(["ZESTS"]);
    expect(page.token).toBe(token);
    expect(page.network.sent(NEW_PLAYER)).toHaveLength(1);
  });

  test("follows a new token, and is removed with the player", async () => {
    const page = await beginPlaying();
    await page.menu("Player", "Your devices");
    await page.click("Sign out everywhere else");
    await page.click("Sign out");
    const { token } = page;
    clearStorage(page);
    await page.goto("/");
    expect(page.token).toBe(token);

    await page.menu("Player", "Delete everything");
    await page.click("Delete everything");
    expect(page.network.cookie).toBe("player=");
  });
});

describe("a recovery code", () => {
  test("signs in a new phone from its first screen, and then another from its link", async () => {
    const page = await beginPlaying();
    const code = await getRecoveryCode(page);
    const link = page.field("Link").value;

    const phone = await visit("/", { firstVisit: true });
    await phone.click(/Played before/);
    await phone.signIn(`${code.slice(0, -1)}U`);
    expect(phone.alert).toContain("That recovery code does not work");
    await phone.signIn(code.toLowerCase().replaceAll("-", " "));
    expect(phone.played).toEqual(["JUMPS"]);
    expect(JSON.stringify(phone.browser.localStorage)).not.toContain(code.replaceAll("-", ""));

    const tablet = await visit(link.replace(api.url, ""));
    expect(tablet.played).toEqual(["JUMPS"]);
    expect(tablet.url).toBe(`${api.url}/`);
  });

  test("is listed with the devices, softens the warning about the last one, and can be removed", async () => {
    const page = await beginPlaying();
    const code = await getRecoveryCode(page);
    await page.goto("/");
    await page.menu("Player", "Keep your games safe", "Replace the recovery code");
    expect(page.dialog).toHaveTextContent("The code that you have now will stop working");
    await page.goto("/");
    await page.menu("Player", "Your devices");
    const [device, recovery] = within(page.dialog).getAllByRole("listitem");
    await page.click(within(device).getByRole("button"));
    expect(page.dialog).toHaveTextContent("Your games are kept");
    await page.click("Cancel");
    await page.click("Sign out everywhere else");
    expect(page.dialog).toHaveTextContent("That includes passkeys and your recovery code");
    await page.click("Cancel");

    await page.click(within(recovery).getByRole("button", { name: "Remove" }));
    await page.click("Remove");
    expect(page.dialog).toHaveTextContent("The recovery code is removed");
    expect((await visit(`/#recover=${code}`)).text).toContain("That recovery code no longer works");
  });
});

describe("a board from a frame", () => {
  async function framedPlayer() {
    const player = await api.newPlayer();
    const game = await player.playPuzzle(await api.daily(), "JUMPS", "ZESTS");
    await player.post(`/games/${game}/hints`);
    await player.play({}, "FJORD");
    return { token: player.token, link: `/#frame=${player.token}&game=${game}` };
  }

  test("comes with its player to a tab that has none", async () => {
    const player = await framedPlayer();
    const page = await visit(player.link);
    expect(page.played).toEqual(["JUMPS", "ZESTS"]);
    expect(page.token).toBe(player.token);
  });

  test.each([["Play them", ["JUMPS", "ZESTS"]], ["Cancel", []]])("never replaces the tab's own player: %s", async (answer, played) => {
    const own = await api.newPlayer();
    await own.post("/puzzles");
    const page = newBrowser({ player: own });
    await page.goto((await framedPlayer()).link);
    expect(page.dialog).toHaveTextContent("JUMPS, ZESTS");
    await page.click(answer);
    expect(page.played).toEqual(played);
    expect(page.token).toBe(own.token);
    expect((await own.games()).map((game) => game.hints_used)).toEqual(played.length ? [1] : []);
  });

  test("leaves a game that the tab has begun as it is", async () => {
    const page = await beginPlaying("FJORD");
    await page.goto((await framedPlayer()).link);
    expect(page.text).toContain("This tab has a player of its own");
    expect(page.played).toEqual(["FJORD"]);
  });
});
