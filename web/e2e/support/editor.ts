import { expect, type Page } from "@playwright/test";
import { spelledOut } from "../../testing/dates";
import { operatorKey } from "../../testing/server";

export const dayOf = (page: Page, date: string) => page.getByRole("grid").getByRole("button", { name: spelledOut(date) });

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Clicks each button in turn, in the topmost dialog that has it. */
export async function click(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().click();
}

export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export async function enterKey(page: Page, key = operatorKey) {
  await page.getByLabel("Key", { exact: true }).fill(key);
  await page.keyboard.press("Enter");
}

/** Opens the editor's page at this address, and unlocks it. */
export async function openEditor(page: Page, address: string) {
  await page.goto(address);
  await enterKey(page);
  await expect(page.getByRole("grid")).toContainText("Empty");
}
