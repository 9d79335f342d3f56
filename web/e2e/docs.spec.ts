import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

/** Opens an operation at /docs, and returns a way to send it with the form as the page filled it in. */
async function operation(page: Page, id: string) {
  const form = page.locator(`[id$="-${id}"]`);
  await form.locator(".opblock-summary-control").click();
  return {
    form,
    async send({ game, word }: { game?: string; word?: string } = {}) {
      if (game) await form.locator('[data-param-name="id"] input').fill(game);
      if (word) {
        const body = form.locator("textarea");
        await body.fill((await body.inputValue()).replace(/"guess": "\w+"/, `"guess": "${word}"`));
      }
      const replied = page.waitForResponse((reply) => reply.url().includes("/games"));
      await form.getByRole("button", { name: "Execute" }).click();
      const reply = await replied;
      await expect(form.locator(".live-responses-table tbody .response-col_status")).toHaveText(/^20[01]/);
      return reply.json();
    },
  };
}

test("a visitor to /docs wins a game by changing only the id and the word", async ({ page }) => {
  await page.goto("/docs");
  const create = await operation(page, "createGame");
  await create.form.locator(".body-param .examples-select select, .opblock-section-request-body .examples-select select").selectOption("chosen");
  const { id: game } = await create.send();

  const guess = await operation(page, "makeGuess");
  expect(await guess.send({ game })).toMatchObject({ history: [{ guess: "CANDY" }] });
  // The game is now at the version that an example of an ETag would name.
  const read = await operation(page, "getGame");
  expect(await read.send({ game })).toMatchObject({ attempts_left: 5 });
  expect(await guess.send({ game, word: "crane" })).toMatchObject({ status: "win", attempts_left: 4 });
});
