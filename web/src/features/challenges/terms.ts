import type { Game, Offer } from "../../api/types";
import { common } from "../../text/common";
import { languageNamed } from "../game/rules";
import { text } from "./text";

type Terms = Pick<Game, "language" | "difficulty" | "hints" | "dictionary" | "secret_from">;

export const languageName = (code: string, offer: Offer | null) => languageNamed(code, offer)?.name ?? code;

/** Lists a challenge's terms in the same short phrases for its author and for their friends. */
export function describeTerms({ language, difficulty, hints, dictionary, secret_from }: Terms, offer: Offer | null): string[] {
  const words = text();
  const terms = [languageName(language, offer), common().difficulties[difficulty]];
  if (!hints) terms.push(words.noHints);
  if (secret_from === "anything") terms.push(words.unlisted);
  else if (!dictionary) terms.push(words.anyLetters);
  return terms;
}
