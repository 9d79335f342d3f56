import { common } from "../../text/common";
import { Choice, languageOptions, Select, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { RuleChoices, type RuleChoicesProps } from "./RuleChoices";
import { KEYBOARD_LAYOUTS, THEMES, type Settings } from "./settings";
import { TEXT_LANGUAGES } from "messages:game";
import { text } from "messages:game/settings";
import "./settings.css";

interface Props extends Pick<RuleChoicesProps, "catalog" | "board" | "pristine"> {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
  onClose: () => void;
}

export function SettingsDialog({ settings, onChange, onClose, ...game }: Props) {
  const t = text();
  return (
    <Dialog title={common().titles.settings} onClose={onClose}>
      <RuleChoices rules={settings} onChange={onChange} {...game} />
      <section className="settings-group">
        <h3>{t.displayTitle}</h3>
        <Switch
          label={t.highContrast}
          hint={t.highContrastHint}
          checked={settings.highContrast}
          onChange={(highContrast) => onChange({ highContrast })}
        />
        <div className="labels-beside">
          <Choice legend={t.theme} options={THEMES} labels={t.themes} value={settings.theme} onChange={(theme) => onChange({ theme })} />
          <Select
            label={t.keyboard}
            options={KEYBOARD_LAYOUTS.map((layout) => ({ value: layout, label: t.layouts[layout] }))}
            value={settings.keyboardLayout}
            onChange={(keyboardLayout) => onChange({ keyboardLayout })}
          />
          <Select
            label={t.textLanguage}
            options={[{ value: "", label: t.likeTheGame }, ...languageOptions(TEXT_LANGUAGES)]}
            value={settings.textLanguage ?? ""}
            onChange={(code) => onChange({ textLanguage: code || undefined })}
          />
        </div>
      </section>
    </Dialog>
  );
}
