import type { Schemas } from "@fivesix/client";
import { useState } from "react";
import { MAX_DAYS, operator } from "../../../api/admin";
import { common } from "../../../text/common";
import { ErrorMessage, Field, Form } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { checkProposals, type Calendar, type Proposal } from "../dailies/proposals";
import { SheetField } from "../SheetField";
import { Skipped } from "../Skipped";
import { StepTitle } from "../StepTitle";
import { useJustChanged } from "../useJustChanged";
import { placeRows } from "./placing";
import { Preview, type Ticks } from "./Preview";
import { Report } from "./Report";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/paste";
import "./paste.css";

type CheckedSheet = Schemas["Sheet"] & { proposals: Proposal[] };

/** Fills days from a spreadsheet in three steps: the form, a preview that changes nothing, and the report of setting them. */
export function Paste({ calendar, suggestedDate, onClose }: { calendar: Calendar; suggestedDate: string; onClose: () => void }) {
  const says = text().form;
  const [pasted, setPasted] = useState("");
  const [from, setFrom] = useState(suggestedDate);
  const [sheet, setSheet] = useState<CheckedSheet>();
  const [ticks, setTicks] = useState<Ticks>({});
  const [chosen, setChosen] = useState<Proposal[]>();
  const check = useMutation();
  const step = !sheet?.rows.length ? "form" : chosen ? "report" : "preview";
  const justChanged = useJustChanged(step);

  function preview() {
    check.mutate(
      async (call) => {
        const read = await operator.readSheet({ text: pasted }, call);
        return { ...read, proposals: await checkProposals(calendar, placeRows(read.rows, from), call) };
      },
      (checked) => {
        setSheet(checked);
        setChosen(undefined);
      },
    );
  }

  function edit(words: string) {
    setPasted(words);
    setSheet(undefined);
  }

  const status = check.problem?.field === "text" ? <ErrorMessage>{says.unreadable(MAX_DAYS)}</ErrorMessage> : <AdminRequestStatus of={check} />;
  return (
    <div className="card narrow paste" data-just-changed={justChanged}>
      {step === "form" && (
        <Form onSubmit={preview}>
          <div className="stack">
            <StepTitle>{says.title(calendar.language.name)}</StepTitle>
            <SheetField hint={says.hint(MAX_DAYS)} value={pasted} onChange={edit} />
            <Field label={says.firstDay} hint={says.firstDayHint} type="date" required min={calendar.first} max={calendar.last} value={from} onChange={(event) => setFrom(event.target.value)} />
            {sheet && <ErrorMessage>{shared().sheet.empty}</ErrorMessage>}
            {sheet && <Skipped entries={sheet.skipped} />}
            {status}
            <div className="actions">
              <button type="button" className="button" onClick={onClose}>
                {common().cancel}
              </button>
              <button className="button primary">{shared().preview}</button>
            </div>
          </div>
        </Form>
      )}
      {sheet && step === "preview" && <Preview {...sheet} ticks={ticks} onTick={setTicks} onBack={() => setSheet(undefined)} onConfirm={setChosen} />}
      {sheet && chosen && (
        <Report language={calendar.language.code} proposals={sheet.proposals} chosen={chosen} onCheckAgain={preview} onClose={onClose}>
          {status}
        </Report>
      )}
    </div>
  );
}
