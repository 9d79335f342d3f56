import { isFivesixError, type Language, type Schemas } from "@fivesix/client";
import { operator } from "../../../api/admin";
import { refusal } from "../problems";
import { countTiles } from "../spelling";
import { text } from "messages:editor/words";

export type Correction = Schemas["Correction"]["status"];

const MIN_LETTERS = 2;
const MAX_LETTERS = 15;

/** The server's `status` of a word, as a key of the messages. */
export const statusOf = ({ status }: Schemas["WordStatus"]) => (status ?? "none") as keyof ReturnType<typeof text>["statuses"];

/** Changes a word, and says how it stands afterwards. */
export async function correct(language: Language, word: string, status: Correction) {
  try {
    const corrected = await operator.correctWord({ language: language.code, word, status });
    return text().now[statusOf(corrected)](corrected.word);
  } catch (problem) {
    if (!isFivesixError(problem) || problem.field !== "word") throw problem;
    const length = countTiles(word, language) ?? 0;
    const isWord = MIN_LETTERS <= length && length <= MAX_LETTERS;
    throw refusal(!isWord ? text().notAWord : status === "answer" ? text().noSuchLength : text().onlyAnswer);
  }
}
