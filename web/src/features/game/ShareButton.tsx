import { useEffect, useState } from "react";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { text } from "messages:game/board";
import "./shareButton.css";

const COPIED_MS = 3000;

type Outcome = "done" | "copied" | "byHand";

/** Tries the share sheet, then the clipboard. Either may be missing or forbidden. */
async function shareOrCopy(message: string): Promise<Outcome> {
  try {
    await navigator.share({ text: message });
    return "done";
  } catch (error) {
    // The player closed the sheet.
    if (error instanceof DOMException && error.name === "AbortError") return "done";
  }
  try {
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch {
    return "byHand";
  }
}

export function ShareButton({ message, primary }: { message: string; primary: boolean }) {
  const [outcome, setOutcome] = useState<Outcome>("done");

  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => setOutcome("done"), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <div className="share">
      <button className={primary ? "button primary" : "button"} onClick={() => void shareOrCopy(message).then(setOutcome)}>
        <Icon name="share" />
        {text().share.label}
      </button>
      <span aria-live="polite">{outcome === "copied" && common().copied}</span>
      {outcome === "byHand" && (
        <Dialog title={text().share.label} onClose={() => setOutcome("done")}>
          <textarea
            aria-label={text().share.byHand}
            value={message}
            // The link may wrap onto one more line.
            rows={message.split("\n").length + 1}
            readOnly
            onFocus={(event) => event.target.select()}
          />
          <p className="hint">{text().share.byHand}</p>
        </Dialog>
      )}
    </div>
  );
}
