import type { ReactNode } from "react";
import { ErrorMessage } from "../../../ui/forms";
import { dayName } from "../dailies/dayName";
import type { Proposal } from "../dailies/proposals";
import { describeProblem } from "../problems";
import { StepTitle } from "../StepTitle";
import { useBulkSave, type Outcome } from "./useBulkSave";
import { useUnloadWarning } from "./useUnloadWarning";
import { text } from "messages:editor/paste";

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
  const says = text().report;
  const { outcomes, running, fatalProblem, remaining, stop, finish } = useBulkSave(language, chosen);
  useUnloadWarning(remaining > 0);

  const count = (kind: Outcome["is"]) => Object.values(outcomes).filter(({ is }) => is === kind).length;
  const set = count("set");
  const inDoubt = count("unconfirmed");
  const notSet = chosen.length - set - inDoubt;
  const leftOut = proposals.filter((proposal) => proposal.verdict !== "unchanged").length - chosen.length;
  const title = running ? says.running : set === chosen.length ? says.finished : says.unfinished;
  const summary = [says.setCount({ set, chosen: chosen.length }), notSet > 0 && says.notSetCount(notSet), inDoubt > 0 && says.inDoubtCount(inDoubt), leftOut > 0 && says.leftOutCount(leftOut)];

  return (
    <div className="stack">
      <StepTitle key={title}>{title}</StepTitle>
      {running && <progress aria-label={says.progress} max={chosen.length} value={chosen.length - remaining} />}
      <p role="status" className="done">
        {running ? says.keepOpen : summary.map((line) => line && <span key={line}>{line} </span>)}
      </p>
      {fatalProblem && <ErrorMessage>{describeProblem(fatalProblem)}</ErrorMessage>}
      {children}
      {running ? (
        <div className="actions" key="running">
          <button className="button" onClick={stop}>
            {says.stop}
          </button>
        </div>
      ) : (
        <div className="actions" key="stopped">
          <button className={set === chosen.length ? "button primary" : "button"} onClick={onClose}>
            {set === chosen.length ? says.back : says.leave}
          </button>
          {remaining > 0 && (
            <button className="button primary" onClick={finish}>
              {says.finish}
            </button>
          )}
          {remaining === 0 && notSet > 0 && (
            <button className="button primary" onClick={onCheckAgain}>
              {says.checkAgain}
            </button>
          )}
        </div>
      )}
      <ul className="paste-rows">
        {proposals.map((proposal, index) => (
          <li key={index}>
            <div className="paste-day">
              <span>{dayName(proposal.date)}</span> <bdi className="word">{proposal.word}</bdi>
            </div>{" "}
            <div className="paste-remark">
              {chosen.includes(proposal) ? (
                <Result outcome={outcomes[proposal.date]} running={running} />
              ) : (
                <p className="hint">{proposal.verdict === "unchanged" ? text().alreadySet : says.leftOut}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Result({ outcome, running }: { outcome?: Outcome; running: boolean }) {
  const says = text().report;
  if (outcome?.is === "set") return <p className="was-set">{says.set}</p>;
  if (outcome?.is === "refused") return <p className="fault">{says.refused(describeProblem(outcome.problem))}</p>;
  if (running) return <p className="hint">{says.waiting}</p>;
  return <p className="fault">{outcome ? says.inDoubt : says.notSet}</p>;
}
