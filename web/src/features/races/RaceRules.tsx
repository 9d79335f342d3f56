import type { Catalog, Race } from "@fivesix/client";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { LanguageName } from "../game/LanguageName";
import { text as hostText } from "messages:game/raceHost";
import { text } from "messages:game/races";
import "./raceRules.css";

type Rules = Partial<Pick<Race, "language" | "word_length" | "max_attempts" | "time_limit_seconds" | "chosen">> & Pick<Race, "difficulty" | "dictionary">;

export function describeLimit(seconds: number): string {
  const [amount, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return amount.toLocaleString(textLanguage, { style: "unit", unit, unitDisplay: "short" });
}

/** The rules of a race, in a few words each. */
export function RaceRules({ rules, catalog }: { rules: Rules; catalog: Catalog | null }) {
  const t = text();
  const terms = [
    rules.time_limit_seconds && describeLimit(rules.time_limit_seconds),
    rules.language && <LanguageName key="language" code={rules.language} catalog={catalog} />,
    rules.word_length && t.letters(rules.word_length),
    rules.max_attempts && t.attempts(rules.max_attempts),
    rules.difficulty !== "normal" && common().difficulties[rules.difficulty],
    rules.chosen && hostText().word.chosen,
    !rules.dictionary && t.anyLetters,
  ];
  return (
    <ul className="race-terms">
      {terms.filter(Boolean).map((term, index) => (
        <li key={index}>{term}</li>
      ))}
    </ul>
  );
}
