import type { PlayState } from "@fivesix/client";
import { clickWithoutFocus } from "@fivesix/react";
import type { MouseEvent } from "react";
import { Icon } from "../../ui/Icon";
import { text } from "messages:game/hints";
import "./hintBar.css";

interface Props {
  hint: PlayState["hint"];
  onAsk: () => void;
  onUse: (word: string) => void;
}

/** Returns what to say beside the button, a line at a time. */
function captionOf(hint: Props["hint"]): string[] {
  const t = text();
  if (!hint) return [t.counted];
  if (hint === "pending") return [t.coming];
  if (!hint.secret_known) return [t.unknown];
  if (!hint.suggestion) return [hint.remaining > 0 ? t.noneToSuggest : t.none];
  return hint.could_be_answer ? [t.remaining(hint.remaining)] : [t.remaining(hint.remaining), t.onlyRulesOut];
}

/** One button asks for the hint and then offers its word, so that the focus stays put. */
export function HintBar({ hint, onAsk, onUse }: Props) {
  const word = hint === "pending" ? null : hint?.suggestion;
  const label = word ? text().use(word) : text().label;
  const caption = captionOf(hint);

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
          translate={word ? "no" : undefined}
          aria-describedby="hint-caption"
          aria-disabled={Boolean(hint) && !word}
          onMouseDown={clickWithoutFocus}
          onClick={click}
        >
          <Icon name="hint" />
          {label}
        </button>
        <span id="hint-caption" className="caption">
          {caption.join("\n")}
        </span>
      </div>
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {hint && (word ? [label, ...caption] : caption).join(". ")}
      </p>
    </>
  );
}
