import type { Language, Schemas } from "@fivesix/client";
import { useId, useState } from "react";
import { operator } from "../../../api/admin";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { Named } from "../Finder";
import { takeFocus } from "../StepTitle";
import { useChange } from "../useChange";
import { correct, statusOf } from "./correcting";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/words";

const PAGE_SIZE = 20;

export function Reports({ language }: { language: Language }) {
  const says = text().reports;
  // A settled word keeps its row, so that the next one does not slide under the pointer.
  const query = useQuery(["reports", useId()], (call) => operator.listWordReports({ language: language.code }, call), { isStatic: true });
  const [shown, setShown] = useState(PAGE_SIZE);
  const words = query.value?.words ?? [];

  return (
    <section className="card stack">
      <div>
        <h2>{says.title}</h2>
        <p className="hint">{says.about}</p>
      </div>
      <AdminRequestStatus of={query} />
      {query.value && words.length === 0 && <p>{says.none}</p>}
      {words.length > 0 && (
        <ul className="list word-rows">
          {words.slice(0, shown).map((reported) => (
            <Report key={reported.word} language={language} reported={reported} />
          ))}
        </ul>
      )}
      {words.length > shown && (
        <button className="button" onClick={() => setShown(shown + PAGE_SIZE)}>
          {shared().more}
        </button>
      )}
    </section>
  );
}

function Report({ language, reported }: { language: Language; reported: Schemas["ReportedWord"] }) {
  const { reports, statuses, actions, actionOn, stopDrawing, unblock, dismissed } = text();
  const { word } = reported;
  const status = statusOf(reported);
  const change = useChange();
  const counts = (["missing", "unfit", "wrong_meaning", "refusals"] as const).filter((kind) => reported[kind] > 0).map((kind) => reports[kind](reported[kind]));
  const labels = { ...actions, guess: status === "answer" ? stopDrawing : status === "blocked" ? unblock : actions.guess };

  async function dismiss() {
    await operator.dismissWord({ language: language.code, word });
    return dismissed(word);
  }

  const button = (label: string, request: () => Promise<string>) => (
    <button key={label} className="button" aria-label={actionOn({ action: label, word })} onClick={() => change.make(request)}>
      {label}
    </button>
  );

  return (
    <li>
      <div>
        <Named name={word}>{[...(change.done ? [] : [statuses[status]]), ...counts].join(" · ")}</Named>
      </div>
      {change.done ? (
        <p ref={takeFocus} tabIndex={-1} role="status" className="done settled">
          {change.done}
        </p>
      ) : (
        <div className="actions">
          {(["guess", "answer", "blocked"] as const).filter((other) => other !== status).map((other) => button(labels[other], () => correct(language, word, other)))}
          {button(labels.dismiss, dismiss)}
        </div>
      )}
      <AdminRequestStatus of={change} changes />
    </li>
  );
}
