import type { Offer } from "../../api/types";
import { Select } from "../../ui/choices";
import { nearestOnOffer, playableLanguages, type Rules } from "../game/rules";
import { text } from "./text";

interface Props {
  rules: Rules;
  offer: Offer;
  onChange: (change: Partial<Rules>) => void;
}

const ANY_LENGTH = 0;

const numbered = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

/** The language and the size of the board, among those that the server offers. */
export function LanguageAndSize({ rules, offer, onChange }: Props) {
  const { language, wordLength, anyLength, maxAttempts } = nearestOnOffer(rules, offer);
  if (!language) return null;
  const range = `${Math.min(...language.word_lengths)}–${Math.max(...language.word_lengths)}`;
  return (
    <div className="selects">
      <Select
        label={text().language}
        options={playableLanguages(offer).map(({ code, name }) => ({ value: code, label: name }))}
        value={language.code}
        onChange={(language) => onChange({ language })}
      />
      {language.word_lengths.length > 1 && (
        <Select
          label={text().wordLength}
          options={[{ value: ANY_LENGTH, label: range }, ...numbered(language.word_lengths)]}
          value={anyLength ? ANY_LENGTH : wordLength}
          onChange={(wordLength) => onChange(wordLength === ANY_LENGTH ? { anyLength: true } : { anyLength: false, wordLength })}
        />
      )}
      {offer.max_attempts.length > 1 && (
        <Select
          label={text().maxAttempts}
          options={numbered(offer.max_attempts)}
          value={maxAttempts}
          onChange={(maxAttempts) => onChange({ maxAttempts })}
        />
      )}
    </div>
  );
}
