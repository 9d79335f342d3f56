import type { Offer } from "../../api/types";
import { TEXT_LANGUAGES } from "../../text";
import { common } from "../../text/common";
import { Choice, Select, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import type { BoardContents } from "../game/board/board";
import { nearestOnOffer } from "../game/rules";
import { LanguageAndSize } from "./LanguageAndSize";
import { DIFFICULTIES, KEYBOARD_LAYOUTS, THEMES, type Settings } from "./settings";
import { text } from "./text";
import "./settings.css";

interface Props {
  settings: Settings;
  offer: Offer | null;
  /** What is on the board, if a change of rules can still apply to it. */
  untouchedBoard: BoardContents | null;
  onChange: (change: Partial<Settings>) => void;
  onClose: () => void;
}

function whenRulesApply(untouchedBoard: BoardContents | null) {
  if (!untouchedBoard) return text().appliesNext;
  return untouchedBoard.puzzle_id ? text().appliesToPuzzle : text().appliesNow;
}

export function SettingsDialog({ settings, offer, untouchedBoard, onChange, onClose }: Props) {
  const words = text();
  const { wordLength, anyLength } = offer ? nearestOnOffer(settings, offer) : settings;
  // A puzzle may have a difficulty of its own, which is then the one to show and to change.
  const { difficulty } = untouchedBoard?.puzzle_id ? untouchedBoard : settings;
  return (
    <Dialog title={common().titles.settings} onClose={onClose}>
      {offer && <LanguageAndSize rules={settings} offer={offer} onChange={onChange} />}
      <Choice
        legend={words.difficulty}
        options={DIFFICULTIES}
        labels={common().difficulties}
        value={difficulty}
        hint={words.difficultyHints[difficulty]}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Switch
        label={words.anyLetters(anyLength ? undefined : wordLength)}
        hint={words.anyLettersHint}
        checked={!settings.dictionary}
        onChange={(anyLetters) => onChange({ dictionary: !anyLetters })}
      />
      <p className="hint note">{whenRulesApply(untouchedBoard)}</p>
      <div className="labels-beside">
        <Select
          label={words.textLanguage}
          options={[{ value: "", label: words.likeTheGame }, ...TEXT_LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))]}
          value={settings.textLanguage ?? ""}
          onChange={(code) => onChange({ textLanguage: code || undefined })}
        />
        <Select
          label={words.keyboard}
          options={KEYBOARD_LAYOUTS.map((layout) => ({ value: layout, label: words.layouts[layout] }))}
          value={settings.keyboardLayout}
          onChange={(keyboardLayout) => onChange({ keyboardLayout })}
        />
        <Choice
          legend={words.theme}
          options={THEMES}
          labels={words.themes}
          value={settings.theme}
          onChange={(theme) => onChange({ theme })}
        />
      </div>
      <Switch
        label={words.highContrast}
        hint={words.highContrastHint}
        checked={settings.highContrast}
        onChange={(highContrast) => onChange({ highContrast })}
      />
    </Dialog>
  );
}
