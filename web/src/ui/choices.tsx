import { useId, useReducer } from "react";
import "./choices.css";

interface ChoiceProps<T extends string> {
  legend: string;
  options: readonly T[];
  labels: Record<T, string>;
  value: T;
  hint?: string;
  onChange: (value: T) => void;
}

export function Choice<T extends string>({ legend, options, labels, value, hint, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <fieldset aria-describedby={hint && id}>
      <legend>{legend}</legend>
      <div className="segments">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {labels[option]}
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  const id = useId();
  // Preact puts back a switch whose change was ignored only if it is rendered again.
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  function toggle(isOn: boolean) {
    onChange(isOn);
    renderAgain();
  }

  return (
    <div className="switch">
      <div>
        <label className="label" htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      </div>
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        checked={checked}
        onChange={(event) => toggle(event.target.checked)}
      />
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  options: { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({ label, options, value, onChange }: SelectProps<T>) {
  const id = useId();
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option.value);
  }

  return (
    <div className="select">
      <label className="label" htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.target.selectedIndex)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function languageOptions(languages: readonly { code: string; name: string }[]) {
  return languages.map(({ code, name }) => ({ value: code, label: name }));
}
