import { expect } from "@playwright/test";
import type { GamePage } from "./game-page";

export const roster = ({ page }: GamePage) => page.locator(".roster li");

export const cardOf = ({ page }: GamePage, name: string) => page.locator(".racer", { has: page.getByText(name, { exact: true }) });

/** The colours of a racer's small board, written as the API does. */
export function colours(game: GamePage, name: string) {
  return cardOf(game, name).locator("i[class]").evaluateAll((all) => all.map((cell) => cell.className[0].toUpperCase()).join(""));
}

/** Waits until the board takes words. */
export async function untilStarted(game: GamePage) {
  await expect(game.page.getByRole("log")).toContainText("Go!");
  await expect(game.rows.first()).toBeVisible();
}
