// Groups that are set up through the API, and the steps that open them in the page.

import { expect } from "@playwright/test";
import type { Client, Puzzle } from "./client";
import { daysAgo } from "./dates";
import type { GamePage } from "./game-page";
import { pressInDialog, topDialog } from "./player";

export interface Group {
  id: string;
  name: string;
  language: string;
  invite_code: string;
  owner_id: string;
  members: { player_id: string; name: string }[];
}

export const linkTo = (game: GamePage, group: Group) => `${game.api}/#join=${group.invite_code}`;

export const groupsOf = async (player: Client) => (await player.get<{ groups: Group[] }>("/players/me/groups")).groups;

export const namesIn = async (group: Group, member: Client) => (await member.get<Group>(`/groups/${group.id}`)).members.map(({ name }) => name);

/** Makes a group whose owner is a new player. */
export async function foundGroup(game: GamePage, name = "Family", ownerName = "Ann") {
  const owner = await game.client.newPlayer(ownerName);
  return { owner, group: await owner.post<Group>("/groups", { name }) };
}

export async function addMember(game: GamePage, { invite_code }: Group, name: string) {
  const member = await game.client.newPlayer(name);
  await member.post("/groups/join", { invite_code });
  return member;
}

/** Returns a daily's word, and a function that has a player make these guesses in it. */
export async function dailyOf(game: GamePage, date = daysAgo(0), language = "en") {
  const puzzle = await game.client.get<Puzzle>(`/puzzles/daily?language=${language}&date=${date}`);
  const play = (player: Client, ...guesses: string[]) => player.play({ puzzle_id: puzzle.id }, ...guesses);
  return { secret: await game.client.secretOf(puzzle), play };
}

/** Opens the page as this player, with no banner. */
export async function visitAs(game: GamePage, player: Client, query = "") {
  await game.visit(game.api);
  await game.page.evaluate((token) => localStorage.setItem("fivesix.player", JSON.stringify({ token })), player.token);
  await game.visit(game.api + query);
}

export async function openGroup(game: GamePage, player: Client, name = "Family") {
  await visitAs(game, player);
  await game.menu("Groups");
  await game.dialog.getByRole("button", { name }).click();
  await expect(topDialog(game)).toHaveAccessibleName(name);
}

export const openMembers = (game: GamePage) => topDialog(game).getByRole("button", { name: /^[\d,]+ members?/ }).click();

export const choosePeriod = (game: GamePage, name: string) => topDialog(game).getByRole("radio", { name }).check();

export async function joinAs(game: GamePage, name: string) {
  await game.field("Your name").fill(name);
  await pressInDialog(game, "Join");
}

export const cards = (game: GamePage) => game.page.locator(".member-cards > li");

export const tableLines = (game: GamePage) => game.page.locator(".standings tbody tr");
