import type { Page } from "@playwright/test";

type Outcome = "works" | "AbortError" | "NotAllowedError";

/** Gives the open page only these ways to share, and returns a list that gains what each one takes. */
export async function offerSharing(page: Page, ways: { sheet?: Outcome; clipboard?: Outcome }) {
  const taken: { way: string; text: string }[] = [];
  await page.exposeFunction("recordShared", (way: string, text: string) => taken.push({ way, text }));
  await page.evaluate(({ sheet, clipboard }) => {
    const take = async (way: string, outcome: Outcome, text?: string) => {
      if (outcome !== "works") throw new DOMException("Refused", outcome);
      await Reflect.get(window, "recordShared")(way, text);
    };
    Object.defineProperties(navigator, {
      share: { value: sheet && ((data: ShareData) => take("sheet", sheet, data.text)) },
      canShare: { value: sheet && (() => true) },
      clipboard: { value: clipboard && { writeText: (text: string) => take("clipboard", clipboard, text) } },
    });
  }, ways);
  return taken;
}
