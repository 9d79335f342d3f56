import { within } from "@testing-library/dom";
import { beforeEach, describe, expect, test } from "vitest";
import { api, beginPlaying, like, NEW_PLAYER, newBrowser, openPractice, textOf, visit } from "../../../testing/page";

const SIGN_IN = /^POST \/sign-in$/;
const NEW_TOKEN = /^POST \/players\/me\/token$/;

/** A player who has begun today's daily with JUMPS. */
async function playerElsewhere() {
  const player = await api.newPlayer();
  await player.playPuzzle(await api.daily(), "JUMPS");
  return player;
}

async function showCode(page) {
  await page.menu("Player", "Sign in another device");
  return textOf(page.screen.getByText(/^\w{4}-\w{4}$/));
}

async function enterCode(page, code) {
  await page.menu("Player", "Sign in here");
  await page.signIn(code);
}

function askToSignOut(page, device) {
  return page.click(within(page.screen.getAllByRole("listitem").find((item) => item.textContent.includes(device))).getByRole("button"));
}

describe("a code", () => {
  test("that is typed signs in a device that has no player, with a token of its own", async () => {
    const page = await beginPlaying();
    const code = await showCode(page);
    expect(page.screen.getByRole("img", { name: "QR code" })).toBeVisible();
    expect(page.field("Link")).toHaveValue(`${api.url}/#pair=${code}`);
    expect(page.html).not.toContain(page.token);

    const phone = await visit();
    await enterCode(phone, ` ${code.toLowerCase().replace("-", " ")} `);
    expect(phone.played).toEqual(["JUMPS"]);
    expect(phone.dialog).toBeNull();
    expect(phone.text).toContain("You are signed in");
    expect(phone.network.sent(NEW_PLAYER)).toEqual([]);
    expect(phone.token).not.toBe(page.token);
    await page.wait(2000);
    expect(page.dialog).toHaveTextContent("The other device is now signed in");
  });

  test("in a link signs a device in, and is left in no address", async () => {
    const page = await visit(`/#pair=${await (await playerElsewhere()).pairingCode()}`);
    expect(page.played).toEqual(["JUMPS"]);
    expect(page.url).toBe(`${api.url}/`);
  });

  test.each(["pair", "player"])("can be pasted as a #%s= link", async (fragment) => {
    const player = await playerElsewhere();
    const page = await visit();
    await enterCode(page, `${api.url}/#${fragment}=${fragment === "pair" ? await player.pairingCode() : player.token}`);
    expect(page.played).toEqual(["JUMPS"]);
  });

  test("that is mistyped or used is refused, and costs nothing", async () => {
    const used = await (await api.newPlayer()).pairingCode();
    await api.post("/sign-in", { pairing_code: used });
    const page = await beginPlaying();
    const { player } = page;

    await enterCode(page, "ABC");
    expect(page.alert).toContain("eight letters and digits");
    await page.signIn(used);
    expect(page.alert).toContain("That code does not work");
    expect(page.field("Code")).toHaveValue(used);

    await page.goto(`/#pair=${used}`);
    expect(page.text).toContain("That code no longer works");
    expect(page.played).toEqual(["JUMPS"]);
    expect(await player.isSignedIn()).toBe(true);
  });

  test("that is the device's own warns of no loss, and is not spent", async () => {
    const page = await beginPlaying();
    const code = await page.player.pairingCode();
    await page.goto(`/#pair=${code}`);
    expect(page.dialog).toBeNull();
    expect(page.text).toContain("already signed in as that player");
    expect((await visit(`/#pair=${code}`)).played).toEqual(["JUMPS"]);
  });

  test.each(["typed", "in a link"])("%s is not spent until the player agrees to be replaced", async (way) => {
    const code = await (await playerElsewhere()).pairingCode();
    const page = await beginPlaying("ZESTS");
    const replaced = await page.player.addDevice();
    const giveCode = () => (way === "typed" ? page.signIn(code) : page.changeFragment(`pair=${code}`));
    if (way === "typed") await page.menu("Player", "Sign in here");
    await giveCode();
    expect(page.dialog).toHaveTextContent("games of its own");
    await page.click("Cancel");
    expect(page.played).toEqual(["ZESTS"]);

    await giveCode();
    await page.click("Switch player");
    expect(page.played).toEqual(["JUMPS"]);
    // The player who was replaced no longer has this device in their list.
    expect(await replaced.devices()).toHaveLength(1);
  });

  test("replaces a player who has not played without a question", async () => {
    const page = await openPractice();
    await enterCode(page, await (await playerElsewhere()).pairingCode());
    expect(page.played).toEqual(["JUMPS"]);
  });

  test("whose reply is lost adds one device", async () => {
    const player = await playerElsewhere();
    const page = await visit();
    page.network.loseReply(SIGN_IN);
    await enterCode(page, await player.pairingCode());
    expect(page.played).toEqual(["JUMPS"]);
    expect(await player.devices()).toHaveLength(2);
  });

  test("is not wasted by a reload while it is on its way", async () => {
    const player = await playerElsewhere();
    const page = newBrowser();
    page.network.withholdReply(SIGN_IN);
    await page.goto(`/#pair=${await player.pairingCode()}`);
    await page.reload();
    expect(page.played).toEqual(["JUMPS"]);
    expect(await player.devices()).toHaveLength(2);
  });

  test("runs out after ten minutes, however wrong the phone's clock is", async () => {
    const page = await beginPlaying("JUMPS", { clockAhead: 25 * 60_000 });
    const code = await showCode(page);
    expect(page.textsOf("timer")).toEqual(["Runs out in 10:00"]);
    await page.wait(10 * 60_000);
    expect(page.dialog).toHaveTextContent("This code has run out");
    expect(page.dialog).not.toHaveTextContent(code);
    await page.click("Get a new code");
    expect(page.textsOf("timer")).toEqual(["Runs out in 10:00"]);
    expect(page.dialog).not.toHaveTextContent(code);
  });
});

describe("the list of devices", () => {
  let page, player;
  beforeEach(async () => {
    page = await beginPlaying();
    player = page.player;
  });

  test("signs another device out, even if the reply is lost", async () => {
    const other = await player.addDevice();
    page.network.loseReply(/^DELETE/);
    await page.menu("Player", "Your devices");
    await askToSignOut(page, "Another device");
    expect(await other.isSignedIn()).toBe(true);
    await page.click("Sign out");
    expect(page.dialog).toHaveTextContent("That device is signed out");
    expect(page.textsOf("listitem")).toEqual(like("This device"));
    expect([await other.isSignedIn(), await player.isSignedIn()]).toEqual([false, true]);
  });

  test("signs this device out, with a warning if it is the last", async () => {
    await page.menu("Player", "Your devices");
    await askToSignOut(page, "This device");
    expect(page.dialog).toHaveTextContent("This is your only device");
    await page.click("Cancel");

    const other = await player.addDevice();
    page.network.loseReply(/^DELETE/);
    await askToSignOut(page, "This device");
    expect(page.dialog).toHaveTextContent("Your games are kept");
    await page.click("Sign out");
    expect(page.text).toContain("You have signed out");
    expect(page.dialog).toBeNull();
    expect(page.board).toEqual([]);
    expect([await other.isSignedIn(), await player.isSignedIn()]).toEqual([true, false]);
  });

  test("signs out everywhere else and keeps this device, even if the reply is lost", async () => {
    const { id } = await player.me();
    const other = await player.addDevice();
    page.network.loseReply(NEW_TOKEN);
    await page.menu("Player", "Your devices", "Sign out everywhere else");
    expect(await other.isSignedIn()).toBe(true);
    await page.click("Sign out");
    expect(page.dialog).toHaveTextContent("Only this device is signed in now");
    expect(page.textsOf("listitem")).toHaveLength(1);
    expect([await other.isSignedIn(), await player.isSignedIn()]).toEqual([false, false]);
    await page.reload();
    expect(page.played).toEqual(["JUMPS"]);
    expect(await page.player.me()).toMatchObject({ id });
  });

  test("does not lose the player to a reload while signing out everywhere else", async () => {
    page.network.withholdReply(NEW_TOKEN);
    await page.menu("Player", "Your devices", "Sign out everywhere else", "Sign out");
    expect(await player.isSignedIn()).toBe(false);
    await page.reload();
    expect(page.played).toEqual(["JUMPS"]);
  });
});

test("a second tab follows a sign-in and a sign-out, and drops its question about the old player", async () => {
  const page = await beginPlaying("ZESTS");
  const tab = await page.newTab();
  await tab.menu("Player", "Delete everything");
  await enterCode(page, await (await playerElsewhere()).pairingCode());
  await page.click("Switch player");
  expect(tab.played).toEqual(["JUMPS"]);
  expect(tab.dialog).toBeNull();

  await page.menu("Player", "Your devices");
  await askToSignOut(page, "This device");
  await page.click("Sign out");
  expect(tab.board).toEqual([]);
  expect(tab.text).toContain("You have signed out");
});
