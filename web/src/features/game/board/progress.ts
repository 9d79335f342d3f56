// How far someone has got, from the colours that others may see.

/** Without guesses, the board has colours only. With several boards, `feedback` is the first's. */
export interface Played {
  feedback: string[];
  guesses: string[] | null;
  tiles?: string[][];
  boards?: { feedback: string[] }[];
}

export const countMarks = (row: string, mark: string) => [...row].filter((each) => each === mark).length;

export const countSolved = ({ boards = [] }: Played) => boards.filter(({ feedback }) => feedback.some((row) => /^C+$/.test(row))).length;

/** The turn whose guess came closest. */
export function bestTurn(feedback: string[]) {
  const scores = feedback.map((row) => countMarks(row, "C") * row.length + countMarks(row, "P"));
  return scores.lastIndexOf(Math.max(...scores));
}
