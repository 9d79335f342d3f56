// Keyboards and tiles of other scripts, on a small phone.

import { lists } from "../testing/word-lists";
import { expect, test } from "./support/fixtures";
import { expectToFit, smallPhone } from "./support/layout";

test.use(smallPhone);

test("Croatian, Hindi and Korean fit the screen, and are won from its keys", async ({ gameOn, page }) => {
  const game = await gameOn({ lists: { hr: lists.hr, hi: lists.hi, ko: lists.ko } });
  for (const [language, keys] of Object.entries({ hr: ["LJ", ..."UBAV"], hi: [..."नमस्ते"], ko: [..."ㄱㅗㅏㅈㅏ"] })) {
    await game.open({ language, secret: null });
    await game.tap(...keys);
    await expectToFit(page);
    await game.tap("Enter");
    await expect(game.message).toHaveText("You win!");
  }
});
