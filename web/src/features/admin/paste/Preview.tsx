import type { Schemas } from "@fivesix/client";
import { Fragment, useId, useState } from "react";
import { Switch } from "../../../ui/choices";
import { dayName } from "../dailies/dayName";
import { Flags } from "../dailies/Flags";
import { hasFlag, TEXT_FIELDS, type Flag, type Proposal } from "../dailies/proposals";
import { Skipped } from "../Skipped";
import { StepTitle } from "../StepTitle";
import { text as shared } from "messages:editor/common";
import { text as dailies } from "messages:editor/dailies";
import { text } from "messages:editor/paste";

/** The editor's decisions, by `tickKey`. */
export type Ticks = Record<string, boolean>;

/** A tick outlasts Back, but not a change of the day, the word or the warnings that it was given for. */
const tickKey = ({ date, word, flags }: Proposal) => [date, word, ...flags.map(({ kind }) => kind)].join();

type Props = Schemas["Sheet"] & {
  proposals: Proposal[];
  ticks: Ticks;
  onTick: (ticks: Ticks) => void;
  onBack: () => void;
  onConfirm: (chosen: Proposal[]) => void;
};

const isFlagged = ({ flags }: Proposal) => flags.length > 0;

export function Preview({ rows, skipped, proposals, ticks, onTick, onBack, onConfirm }: Props) {
  const says = text().preview;
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const isChosen = (proposal: Proposal) => proposal.verdict === "possible" && (ticks[tickKey(proposal)] ?? !isFlagged(proposal));
  const chosen = proposals.filter(isChosen);
  const flagged = proposals.filter(isFlagged);
  const doubtful = flagged.filter(({ verdict }) => verdict === "possible");
  const unusable = flagged.length - doubtful.length;

  const tick = (some: Proposal[], use: boolean) => onTick({ ...ticks, ...Object.fromEntries(some.map((proposal) => [tickKey(proposal), use])) });

  function warning(kind: Flag["kind"], describe: (count: number) => string) {
    const count = chosen.filter((proposal) => hasFlag(proposal, kind)).length;
    return count > 0 && <p className="fault">{describe(count)}</p>;
  }

  const summary = [
    says.about,
    rows.some((row) => row.date) && says.ownDates,
    flagged.length === 0 && says.noFlags,
    doubtful.length > 0 && says.doubtful(doubtful.length),
    unusable > 0 && says.unusable(unusable),
  ];

  return (
    <div className="stack">
      <StepTitle>{says.title(proposals.length)}</StepTitle>
      <p>{summary.filter(Boolean).join(" ")}</p>
      <Skipped entries={skipped} />
      {flagged.length > 0 && (
        <div>
          <Switch label={says.onlyFlagged} hint="" checked={onlyFlagged} onChange={setOnlyFlagged} />
          {doubtful.length > 1 && <Switch label={says.tickFlagged} hint="" checked={doubtful.every(isChosen)} onChange={(use) => tick(doubtful, use)} />}
        </div>
      )}
      <ul className="paste-rows">
        {proposals.map((proposal, index) => (!onlyFlagged || isFlagged(proposal)) && <Row key={index} proposal={proposal} chosen={isChosen(proposal)} onChoose={(use) => tick([proposal], use)} />)}
      </ul>
      <div className="actions pinned">
        {warning("inPlay", says.inPlay)}
        {warning("typo", says.typos)}
        {warning("blocked", says.blocked)}
        <button className="button" onClick={onBack}>
          {shared().back}
        </button>
        <button className="button primary" disabled={chosen.length === 0} onClick={() => onConfirm(chosen)}>
          {says.set(chosen.length)}
        </button>
      </div>
    </div>
  );
}

function Row({ proposal, chosen, onChoose }: { proposal: Proposal; chosen: boolean; onChoose: (use: boolean) => void }) {
  const id = useId();
  const { date, word, verdict, flags } = proposal;
  const fields = TEXT_FIELDS.filter((field) => proposal[field]);
  return (
    <li>
      <label className="paste-day">
        <input type="checkbox" aria-describedby={id} disabled={verdict !== "possible"} checked={chosen} onChange={(event) => onChoose(event.target.checked)} />
        <span>{dayName(date)}</span> <bdi className="word">{word}</bdi>
      </label>
      <div id={id} className="paste-remark">
        {verdict === "unchanged" && <p className="hint">{text().alreadySet}</p>}
        {flags.length > 0 && <Flags flags={flags} />}
      </div>
      {fields.length > 0 && (
        <dl className="facts hint">
          {fields.map((field) => (
            <Fragment key={field}>
              <dt>{dailies().extras.has[field]}</dt>
              <dd>
                <bdi>{proposal[field]}</bdi>
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </li>
  );
}
