import { useId, useState } from "react";
import { Switch } from "../../../ui/choices";
import { Flags } from "../Flags";
import type { Proposal } from "../proposals";
import { dayName, pluralize } from "../text";
import { StepTitle } from "./StepTitle";

interface Props {
  proposals: Proposal[];
  onBack: () => void;
  onConfirm: (chosen: Proposal[]) => void;
}

const isFlagged = ({ flags }: Proposal) => flags.length > 0;

function describeFlagged(flagged: Proposal[]) {
  if (flagged.length === 0) return "No word is flagged.";
  const doubtful = flagged.filter(({ verdict }) => verdict === "possible").length;
  const unusable = flagged.length - doubtful;
  const needsTick = doubtful === 1 ? "1 word is flagged, and left out unless you tick it." : `${doubtful} words are flagged, and left out unless you tick them.`;
  return [doubtful > 0 && needsTick, unusable > 0 && `${pluralize(unusable, "word")} cannot be used.`].filter(Boolean).join(" ");
}

export function Preview({ proposals, onBack, onConfirm }: Props) {
  const [decisions, setDecisions] = useState<Record<string, boolean>>({});
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const isChosen = (proposal: Proposal) => proposal.verdict === "possible" && (decisions[proposal.date] ?? !isFlagged(proposal));
  const chosen = proposals.filter(isChosen);
  const flagged = proposals.filter(isFlagged);
  const inPlay = chosen.filter((proposal) => proposal.inPlay).length;

  return (
    <div className="stack">
      <StepTitle>{`Check ${pluralize(proposals.length, "day")}`}</StepTitle>
      <p>
        Ticked words will be set, and the other days stay as they are. {describeFlagged(flagged)}
      </p>
      {flagged.length > 0 && <Switch label="Show only flagged words" hint="" checked={onlyFlagged} onChange={setOnlyFlagged} />}
      <ul className="paste-rows">
        {(onlyFlagged ? flagged : proposals).map((proposal) => (
          <Row key={proposal.date} proposal={proposal} chosen={isChosen(proposal)} onChoose={(use) => setDecisions({ ...decisions, [proposal.date]: use })} />
        ))}
      </ul>
      <div className="actions pinned">
        {inPlay > 0 && <p className="fault">This replaces the word of {pluralize(inPlay, "day")} in play.</p>}
        <button className="button" onClick={onBack}>
          Back
        </button>
        <button className="button primary" disabled={chosen.length === 0} onClick={() => onConfirm(chosen)}>
          Set {pluralize(chosen.length, "word")}
        </button>
      </div>
    </div>
  );
}

function Row({ proposal, chosen, onChoose }: { proposal: Proposal; chosen: boolean; onChoose: (use: boolean) => void }) {
  const id = useId();
  const { date, word, verdict, flags } = proposal;
  return (
    <li>
      <label className="paste-day">
        <input type="checkbox" aria-describedby={id} disabled={verdict !== "possible"} checked={chosen} onChange={(event) => onChoose(event.target.checked)} />
        <span>{dayName(date)}</span> <bdi className="word">{word}</bdi>
      </label>
      <div id={id} className="paste-remark">
        {verdict === "blank" && <p className="hint">Blank</p>}
        {verdict === "unchanged" && <p className="hint">Already set</p>}
        {flags.length > 0 && <Flags flags={flags} />}
      </div>
    </li>
  );
}
