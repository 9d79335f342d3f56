import { clickWithoutFocus } from "@fivesix/react";
import { useState } from "react";
import { client } from "../../api/client";
import { text } from "messages:game/report";
import "./reportButton.css";

interface Props {
  language: string;
  word: string;
  reason: "missing" | "unfit" | "wrong_meaning";
}

/** Tells the editor about a word, in one tap. */
export function ReportButton({ language, word, reason }: Props) {
  const [step, setStep] = useState<"sending" | "sent" | "notSent">();
  const isSpent = step === "sending" || step === "sent";

  function send() {
    if (isSpent) return;
    setStep("sending");
    client.reportWord({ language, word, reason }, { token: null, maxRetries: 2 }).then(
      () => setStep("sent"),
      () => setStep("notSent"),
    );
  }

  return (
    <button className="report-word" aria-live="polite" aria-disabled={isSpent} onMouseDown={clickWithoutFocus} onClick={send}>
      {text()[!step || step === "sending" ? reason : step]}
    </button>
  );
}
