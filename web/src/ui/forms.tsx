import { useId, useState, type ComponentProps, type ReactNode } from "react";
import { common } from "../text/common";
import "./forms.css";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
  /** The button beside the input. */
  children?: ReactNode;
}

export function Field({ label, hint, children, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>{label}</label>
      <div>
        <input id={id} aria-describedby={hint ? `${id}-hint` : undefined} autoComplete="off" spellCheck="false" {...input} />
        {children}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export function LinkField({ link, hint }: { link: string; hint: string }) {
  const [copied, setCopied] = useState("");

  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Plain HTTP has no clipboard, so the link is selected for the player to copy.
      button.parentElement?.querySelector("input")?.focus();
    }
  }

  return (
    <Field label={common().link} hint={hint} value={link} readOnly onFocus={(event) => event.target.select()}>
      <button className="button" aria-live="polite" onClick={(event) => void copy(event.currentTarget)}>
        {copied === link ? common().copied : common().copy}
      </button>
    </Field>
  );
}

export function ErrorMessage({ children }: { children: string }) {
  return (
    children && (
      <p role="alert" className="fault">
        {children}
      </p>
    )
  );
}
