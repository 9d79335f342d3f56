import type { Catalog } from "@fivesix/client";
import { Select } from "../../ui/choices";
import { nearestSupported, type Rules } from "../game/rules";
import { text } from "messages:game/settings";

interface Props {
  rules: Rules;
  catalog: Catalog;
  onChange: (change: Partial<Rules>) => void;
}

const ANY_LENGTH = 0;

const numbered = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

/** The size of the board, among those that the server offers. It is left out if there is no choice. */
export function SizeChoices({ rules, catalog, onChange }: Props) {
  const { language, wordLength, anyLength, maxAttempts } = nearestSupported(rules, catalog);
  const lengths = language?.word_lengths ?? [];
  if (lengths.length < 2 && catalog.max_attempts.length < 2) return null;
  return (
    <div className="selects">
      {lengths.length > 1 && (
        <Select
          label={text().wordLength}
          options={[{ value: ANY_LENGTH, label: `${Math.min(...lengths)}–${Math.max(...lengths)}` }, ...numbered(lengths)]}
          value={anyLength ? ANY_LENGTH : wordLength}
          onChange={(wordLength) => onChange(wordLength === ANY_LENGTH ? { anyLength: true } : { anyLength: false, wordLength })}
        />
      )}
      {catalog.max_attempts.length > 1 && (
        <Select
          label={text().maxAttempts}
          options={numbered(catalog.max_attempts)}
          value={maxAttempts}
          onChange={(maxAttempts) => onChange({ maxAttempts })}
        />
      )}
    </div>
  );
}
