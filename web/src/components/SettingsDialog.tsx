import type { Offer } from "../api/types";
import { nearestOnOffer } from "../game/rules";
import { DIFFICULTIES, THEMES, type Settings } from "../settings";
import { text } from "../text";
import { Choice, Switch } from "./controls";
import { Dialog } from "./Dialog";
import { GameChoices } from "./GameChoices";

interface Props {
  settings: Settings;
  offer: Offer | null;
  /** When a change of rules takes effect. */
  note: "appliesNow" | "appliesToPuzzle" | "appliesNext";
  onChange: (change: Partial<Settings>) => void;
  /** Absent when there is no game to give up. */
  onGiveUp?: () => void;
  onClose: () => void;
}

export function SettingsDialog({ settings, offer, note, onChange, onGiveUp, onClose }: Props) {
  const words = text.settings;
  const { wordLength } = offer ? nearestOnOffer(settings, offer) : settings;
  return (
    <Dialog title={words.label} onClose={onClose}>
      {offer && <GameChoices rules={settings} offer={offer} onChange={onChange} />}
      <Choice
        legend={words.difficulty}
        options={DIFFICULTIES}
        labels={words.difficulties}
        value={settings.difficulty}
        hint={words.difficultyHints[settings.difficulty]}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Switch
        label={words.anyLetters(wordLength)}
        hint={words.anyLettersHint}
        checked={!settings.dictionary}
        onChange={(anyLetters) => onChange({ dictionary: !anyLetters })}
      />
      <p className="hint note">{words[note]}</p>
      <Choice
        legend={words.theme}
        options={THEMES}
        labels={words.themes}
        value={settings.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <Switch
        label={words.highContrast}
        hint={words.highContrastHint}
        checked={settings.highContrast}
        onChange={(highContrast) => onChange({ highContrast })}
      />
      {onGiveUp && (
        <button className="button danger" onClick={onGiveUp}>
          {words.giveUp}
        </button>
      )}
    </Dialog>
  );
}
