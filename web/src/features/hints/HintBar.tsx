import type { MouseEvent } from "react";
import { text } from "../../text";
import { clickWithoutFocus } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import type { PlayState } from "../game/play/state";
import "./hintBar.css";

const words = text.hints;

interface Props {
  hint: PlayState["hint"];
  onAsk: () => void;
  onUse: (word: string) => void;
}

function caption(hint: Props["hint"]) {
  if (!hint) return words.counted;
  if (hint === "coming") return words.coming;
  return hint.suggestion ? words.remaining(hint.remaining) : words.none;
}

/** One button asks for the hint and then offers its word, so that the focus stays put. */
export function HintBar({ hint, onAsk, onUse }: Props) {
  const word = hint === "coming" ? null : hint?.suggestion;

  function click({ currentTarget }: MouseEvent<HTMLElement>) {
    if (!word) return onAsk();
    onUse(word);
    // The next Enter is meant for the row.
    currentTarget.blur();
  }

  return (
    <>
      <div className="hint-bar">
        <button
          className={word ? "suggestion" : undefined}
          aria-describedby="hint-caption"
          aria-disabled={Boolean(hint) && !word}
          onMouseDown={clickWithoutFocus}
          onClick={click}
        >
          <Icon name="hint" />
          {word ? words.use(word) : words.label}
        </button>
        <span id="hint-caption" className="caption">
          {caption(hint)}
        </span>
      </div>
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {hint && `${word ? `${words.use(word)}. ` : ""}${caption(hint)}`}
      </p>
    </>
  );
}
