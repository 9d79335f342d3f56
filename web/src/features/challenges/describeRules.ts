import type { Catalog, Game } from "@fivesix/client";
import { common } from "../../text/common";
import { languageName } from "../game/rules";
import { text } from "messages:game/challengeRules";

type Terms = Pick<Game, "language" | "difficulty" | "hints" | "dictionary" | "secret_from">;

/** Lists a challenge's rules in the same short phrases for its author and for their friends. */
export function describeRules({ language, difficulty, hints, dictionary, secret_from }: Terms, catalog: Catalog | null): string[] {
  const t = text();
  const terms = [languageName(language, catalog), common().difficulties[difficulty]];
  if (!hints) terms.push(t.noHints);
  if (secret_from === "anything") terms.push(t.unlisted);
  else if (!dictionary) terms.push(t.anyLetters);
  return terms;
}
