import type { Offer } from "../../api/types";
import { common } from "../../text/common";
import { Choice, Select, Switch } from "../../ui/choices";
import type { BoardContents } from "../game/board/board";
import { nearestOnOffer, playableLanguages, type Rules } from "../game/rules";
import { DIFFICULTIES } from "./settings";
import { SizeChoices } from "./SizeChoices";
import { text } from "./text";

export interface RuleChoicesProps {
  rules: Rules;
  offer: Offer | null;
  board: BoardContents | null;
  /** Whether a change of rules can still apply to the board. */
  untouched: boolean;
  onChange: (change: Partial<Rules>) => void;
}

function whenRulesApply(board: BoardContents | null, untouched: boolean) {
  if (board?.status !== "incomplete") return text().appliesNext;
  if (!untouched) return text().boardStays(common().difficulties[board.difficulty]);
  return board.puzzle_id ? text().appliesToPuzzle : text().appliesNow;
}

/** The rules for new games: first those that apply to any game, then those that a daily or a friend's challenge sets itself. */
export function RuleChoices({ rules, offer, board, untouched, onChange }: RuleChoicesProps) {
  const words = text();
  const { language, wordLength, anyLength } = offer ? nearestOnOffer(rules, offer) : { ...rules, language: undefined };
  // A puzzle may have a difficulty of its own, which is then the one to show and to change.
  const { difficulty } = untouched && board?.puzzle_id ? board : rules;
  return (
    <>
      {offer && language && playableLanguages(offer).length > 1 && (
        <div className="labels-beside">
          <Select
            label={words.language}
            options={playableLanguages(offer).map(({ code, name }) => ({ value: code, label: name }))}
            value={language.code}
            onChange={(language) => onChange({ language })}
          />
        </div>
      )}
      <Choice
        legend={words.difficulty}
        options={DIFFICULTIES}
        labels={common().difficulties}
        value={difficulty}
        hint={words.difficultyHints[difficulty]}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <p className="hint note">{whenRulesApply(board, untouched)}</p>
      <section className="settings-group">
        <div>
          <h3>{words.practiceTitle}</h3>
          <p className="hint">{words.notForDaily}</p>
        </div>
        {offer && <SizeChoices rules={rules} offer={offer} onChange={onChange} />}
        <Switch
          label={words.anyLetters(anyLength ? undefined : wordLength)}
          hint={words.anyLettersHint}
          checked={!rules.dictionary}
          onChange={(anyLetters) => onChange({ dictionary: !anyLetters })}
        />
      </section>
    </>
  );
}
