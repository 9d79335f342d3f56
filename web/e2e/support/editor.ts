import { expect, type Page } from "@playwright/test";
import { spelledOut } from "../../testing/dates";
import { operatorKey } from "../../testing/server";

export const dayOf = (page: Page, date: string) => page.getByRole("grid").getByRole("button", { name: spelledOut(date) });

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
