import type { ReactNode } from "react";
import { formatNumber } from "../../../text/numbers";
import { ErrorMessage } from "../../../ui/forms";
import type { Proposal } from "../proposals";
import { dayName, describeProblem, pluralize } from "../text";
import { StepTitle } from "./StepTitle";
import { useBulkSave, type Outcome } from "./useBulkSave";
import { useUnloadWarning } from "./useUnloadWarning";

interface Props {
  language: string;
  proposals: Proposal[];
  chosen: Proposal[];
  onCheckAgain: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Sets the chosen words, and says what became of each pasted day. */
export function Report({ language, proposals, chosen, onCheckAgain, onClose, children }: Props) {
  const { outcomes, running, fatalProblem, remaining, stop, finish } = useBulkSave(language, chosen);
  useUnloadWarning(remaining > 0);

  const count = (kind: Outcome["is"]) => Object.values(outcomes).filter(({ is }) => is === kind).length;
  const set = count("set");
  const inDoubt = count("unconfirmed");
  const notSet = chosen.length - set - inDoubt;
  const leftOut = proposals.filter((proposal) => proposal.verdict !== "blank" && proposal.verdict !== "unchanged").length - chosen.length;
  const title = running ? "Setting the words" : set === chosen.length ? "Finished" : "Not every word was set";
  const summary = [
    `Set: ${formatNumber(set)} of ${pluralize(chosen.length, "word")}.`,
    notSet > 0 && `Not set: ${formatNumber(notSet)}.`,
    inDoubt > 0 && `Not confirmed: ${formatNumber(inDoubt)}.`,
    leftOut > 0 && `Left out in the preview: ${formatNumber(leftOut)}.`,
  ];

  return (
    <div className="stack">
      <StepTitle key={title}>{title}</StepTitle>
      {running && <progress aria-label="Words sent" max={chosen.length} value={chosen.length - remaining} />}
      <p role="status" className="done">
        {running ? "Keep this tab open." : summary.map((line) => line && <span key={line}>{line} </span>)}
      </p>
      {fatalProblem && <ErrorMessage>{describeProblem(fatalProblem)}</ErrorMessage>}
      {children}
      {running ? (
        <div className="actions" key="running">
          <button className="button" onClick={stop}>
            Stop
          </button>
        </div>
      ) : (
        <div className="actions" key="stopped">
          <button className={set === chosen.length ? "button primary" : "button"} onClick={onClose}>
            {set === chosen.length ? "Back to the calendar" : "Leave the rest"}
          </button>
          {remaining > 0 && (
            <button className="button primary" onClick={finish}>
              Finish the rest
            </button>
          )}
          {remaining === 0 && notSet > 0 && (
            <button className="button primary" onClick={onCheckAgain}>
              Check the rest again
            </button>
          )}
        </div>
      )}
      <ul className="paste-rows">
        {proposals.map((proposal) => (
          <li key={proposal.date}>
            <div className="paste-day">
              <span>{dayName(proposal.date)}</span> <bdi className="word">{proposal.word}</bdi>
            </div>{" "}
            <div className="paste-remark">
              {chosen.includes(proposal) ? <Result outcome={outcomes[proposal.date]} running={running} /> : <Skipped proposal={proposal} />}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Skipped({ proposal: { verdict } }: { proposal: Proposal }) {
  return <p className="hint">{verdict === "blank" ? "Blank" : verdict === "unchanged" ? "Already set" : "Left out"}</p>;
}

function Result({ outcome, running }: { outcome?: Outcome; running: boolean }) {
  if (outcome?.is === "set") return <p className="was-set">Set</p>;
  if (outcome?.is === "refused") return <p className="fault">Not set. {describeProblem(outcome.problem)}</p>;
  if (running) return <p className="hint">Waiting</p>;
  return <p className="fault">{outcome ? "Not confirmed. It may or may not be set." : "Not set"}</p>;
}
