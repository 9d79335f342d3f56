import type { Labels } from "@fivesix/react";
import { useMemo } from "react";
import { common, spokenLetter } from "../../text/common";
import { text } from "messages:game/board";

/** What the board and the keyboard say, in the page's language. */
export function useLabels(): Labels {
  const { labels } = text();
  return useMemo(() => {
    const { scored, betweenLetters, ...others } = labels;
    return { ...others, boards: common().boards, letter: spokenLetter, scored: (number, word, letters) => scored({ number, word, letters: letters.join(betweenLetters) }) };
  }, [labels]);
}
