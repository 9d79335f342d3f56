import type { Labels } from "@fivesix/react";
import { spokenLetter } from "../../text/common";
import { text } from "messages:game/board";

/** What the board and the keyboard say, in the page's language. */
export function labels(): Labels {
  const { scored, betweenLetters, ...others } = text().labels;
  return { ...others, letter: spokenLetter, scored: (number, word, letters) => scored({ number, word, letters: letters.join(betweenLetters) }) };
}
