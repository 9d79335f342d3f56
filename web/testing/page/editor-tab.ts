import { expect } from "vitest";
import { Client } from "../client";
import { inDays, spelledOut } from "../dates";
import { operatorKey } from "../server";
import { Tab } from "./tab";

/** A tab with the editor's page in it. */
export class EditorTab extends Tab {
  readonly operator = new Client(this.api.url, operatorKey);

  /** The latest news of what was done or found, as a screen reader hears it. */
  get status() {
    return this.textsOf("status").at(-1);
  }

  /** The lines of a list: of a search, or of a paste's preview or report. */
  get rows() {
    return this.textsOf("listitem");
  }

  /** The calendar's tab stays in the document while it is hidden, so its fields are passed over. */
  override field(label: string | RegExp) {
    const fields = this.screen.getAllByLabelText<HTMLInputElement>(label, { selector: "input, select, textarea" });
    return fields.find((field) => !field.closest("[hidden]"));
  }

  openTab(name: string) {
    return this.click(this.screen.getByRole("tab", { name }));
  }

  /** Chooses a file for the box of words, and waits until the page has read it. */
  async upload(name: string, content: string) {
    const before = this.text + this.field("Words").value;
    await this.user.upload(this.all("input[type=file]")[0], new this.window.File([content], name));
    await expect.poll(() => this.text + this.field("Words").value).not.toBe(before);
  }

  async enterKey(key = operatorKey) {
    await this.fill("Key", key);
    await this.type("{Enter}");
  }

  async unlock() {
    await this.goto("/admin");
    await this.enterKey();
  }

  day(date: string) {
    return this.button(new RegExp(spelledOut(date)));
  }

  async openDay(date: string) {
    if (date.slice(0, 7) > inDays(0).slice(0, 7)) await this.click("Next month");
    await this.click(this.day(date));
    expect(this.dialog).toHaveTextContent("Daily no.");
  }

  /** Enters text in the only field that can be reached. */
  async submit(text: string, role = "textbox") {
    await this.fill(this.screen.getByRole(role), text);
    await this.type("{Enter}");
  }

  async preview(from: string, words: string) {
    await this.click("Paste words");
    await this.fill("Words", words);
    await this.fill("First day", from);
    await this.click("Preview");
  }

  /** Has a new player begin a day with these guesses. */
  async haveBegun(date: string, ...guesses: string[]) {
    await (await this.api.newPlayer()).playPuzzle(await this.api.daily(date), ...guesses);
  }
}
