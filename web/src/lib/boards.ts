// A game has one word, or several that are found with the same guesses.

export const BOARD_COUNTS = [1, 2, 4, 8];

/** The number of boards that a link or a saved setting names, if there is such a game. */
export const boardCountOf = (given: unknown) => BOARD_COUNTS.find((count) => count === Number(given));

export const attemptsFor = (boardCount: number) => boardCount + 5;

/** What marks several boards in a title. It is empty for one. */
export const timesMark = (boardCount = 1) => (boardCount > 1 ? `×${boardCount}` : "");

/** The query of a link to a daily. A link with a date and no number of boards is to the daily of one. */
export const dailyQuery = (date: string, language?: string, boardCount = 1) =>
  `?${new URLSearchParams({ date, ...(language && { language }), ...(boardCount > 1 && { boards: String(boardCount) }) })}`;

/** The words of a challenge, a race or a day, once they are known. */
export const secretsOf = ({ secret, secrets }: { secret?: string | null; secrets?: string[] }) => secrets ?? (secret ? [secret] : []);

/** Splits a list of words as people type it. */
export const splitWords = (typed: string) => typed.split(/[\s,;]+/).filter(Boolean);
