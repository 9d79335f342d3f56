import type { BoardContents, Catalog } from "@fivesix/client";
import { common } from "../../text/common";
import { Choice, languageOptions, Select, Switch } from "../../ui/choices";
import { nearestSupported, playableLanguages, type Rules } from "../game/rules";
import { DIFFICULTIES } from "./settings";
import { SizeChoices } from "./SizeChoices";
import { text } from "messages:game/settings";

export interface RuleChoicesProps {
  rules: Rules;
  catalog: Catalog | null;
  board: BoardContents | null;
  /** Whether a change of rules can still apply to the board. */
  pristine: boolean;
  onChange: (change: Partial<Rules>) => void;
}

function whenRulesApply(board: BoardContents | null, pristine: boolean) {
  if (board?.status !== "incomplete") return text().appliesNext;
  if (!pristine) return text().boardStays(common().difficulties[board.difficulty]);
  return board.puzzle_id ? text().appliesToPuzzle : text().appliesNow;
}

/** The rules for new games: first those that apply to any game, then those that a daily or a friend's challenge sets itself. */
export function RuleChoices({ rules, catalog, board, pristine, onChange }: RuleChoicesProps) {
  const t = text();
  const { language, wordLength, anyLength } = catalog ? nearestSupported(rules, catalog) : { ...rules, language: undefined };
  // A puzzle may have a difficulty of its own, which is then the one to show and to change.
  const { difficulty } = pristine && board?.puzzle_id ? board : rules;
  return (
    <>
      {catalog && language && playableLanguages(catalog).length > 1 && (
        <div className="labels-beside">
          <Select
            label={t.language}
            options={languageOptions(playableLanguages(catalog))}
            value={language.code}
            onChange={(language) => onChange({ language })}
          />
        </div>
      )}
      <Choice
        legend={t.difficulty}
        options={DIFFICULTIES}
        labels={common().difficulties}
        value={difficulty}
        hint={t.difficultyHints[difficulty]}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <p className="hint note">{whenRulesApply(board, pristine)}</p>
      <section className="settings-group">
        <div>
          <h3>{t.practiceTitle}</h3>
          <p className="hint">{t.notForDaily}</p>
        </div>
        {catalog && <SizeChoices rules={rules} catalog={catalog} onChange={onChange} />}
        <Switch
          label={t.anyLetters(anyLength ? 0 : wordLength)}
          hint={t.anyLettersHint}
          checked={!rules.dictionary}
          onChange={(anyLetters) => onChange({ dictionary: !anyLetters })}
        />
      </section>
    </>
  );
}
