import { findLanguage, shapeOf, type Language, type PlayState } from "@fivesix/client";

export const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const KEYS_IN_A_ROW = 10;

/** The keys of the board's language. If the server no longer lists it, they are QWERTY and any letters that have been guessed. */
export function alphabetOf(state: PlayState): Pick<Language, "keyboard_rows" | "direction"> {
  const listed = findLanguage(shapeOf(state).language, state.catalog);
  if (listed) return listed;
  const guessed = state.board.kind === "game" ? Object.keys(state.board.game.keyboard) : [];
  const others = guessed.filter((letter) => !QWERTY.join("").includes(letter));
  const extraRows = others.join("").match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, "gu")) ?? [];
  return { keyboard_rows: [...extraRows, ...QWERTY], direction: "ltr" };
}
