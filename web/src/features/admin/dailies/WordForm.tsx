import { useState } from "react";
import { operator, type Daily } from "../../../api/admin";
import { Switch } from "../../../ui/choices";
import { Field, Form } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminConfirmDialog } from "../AdminConfirmDialog";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { tidyWord } from "../spelling";
import type { useChange } from "../useChange";
import { Flags } from "./Flags";
import { checkProposals, hasFlag, inPlayFlag, saveProposal, textsOf, type Calendar, type Flag, type Proposal } from "./proposals";
import { text } from "messages:editor/dailies";

/** Sets, replaces or clears a day's word, and asks first if there is a reason to. */
export function WordForm({ calendar, day, change }: { calendar: Calendar; day: Daily; change: ReturnType<typeof useChange> }) {
  const says = text().day;
  const language = calendar.language.code;
  const [typed, setTyped] = useState("");
  const [errors, setErrors] = useState<Flag[]>([]);
  const [question, setQuestion] = useState<Proposal | "clear">();
  const [wasCleared, setWasCleared] = useState(false);
  const check = useMutation();
  const isPending = check.isPending || change.isPending;

  function set(proposal: Proposal) {
    setQuestion(undefined);
    change.make(async () => {
      await saveProposal(language, proposal);
      setTyped("");
      return says.wasSet;
    });
  }

  function clear() {
    setQuestion(undefined);
    setWasCleared(true);
    change.make(async () => {
      await operator.unscheduleDaily({ language, date: day.date, replace: day.begun > 0 });
      return says.wasCleared;
    });
  }

  function decide(proposal?: Proposal) {
    if (proposal?.verdict === "impossible") setErrors(proposal.flags);
    else if (proposal?.flags.length) setQuestion(proposal);
    else if (proposal) set(proposal);
  }

  function submit() {
    if (isPending) return;
    setErrors([]);
    change.dismiss();
    check.mutate(
      (call) => checkProposals(calendar, [{ date: day.date, word: tidyWord(typed) }], call),
      ([proposal]) => decide(proposal),
    );
  }

  return (
    <>
      <Form onSubmit={submit}>
        <Field label={day.secret ? says.newWord : says.word} dir="auto" autoCapitalize="characters" required value={typed} onChange={(event) => setTyped(event.target.value)}>
          <button className="button primary" aria-disabled={isPending}>
            {day.secret ? says.replace : says.set}
          </button>
        </Field>
      </Form>
      {errors.length > 0 && (
        <div role="alert">
          <Flags flags={errors} />
        </div>
      )}
      <AdminRequestStatus of={check} />
      {/* It stays once it has been pressed, so that the focus is not lost. */}
      {(day.scheduled || wasCleared) && (
        <button className="button" aria-disabled={isPending || !day.scheduled} onClick={() => isPending || (day.scheduled && setQuestion("clear"))}>
          {says.clear}
        </button>
      )}
      {question === "clear" && (
        <AdminConfirmDialog title={says.clearTitle} confirmLabel={says.clearConfirm} dangerous={day.begun > 0} onConfirm={clear} onClose={() => setQuestion(undefined)}>
          <p>{says.clearAbout}</p>
          {day.begun > 0 && <Flags flags={[inPlayFlag(day)]} />}
        </AdminConfirmDialog>
      )}
      {typeof question === "object" && <ConfirmWord proposal={question} day={day} onConfirm={set} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

function ConfirmWord({ proposal, day, onConfirm, onClose }: { proposal: Proposal; day: Daily; onConfirm: (proposal: Proposal) => void; onClose: () => void }) {
  const says = text().day;
  const [keepsTexts, setKeepsTexts] = useState(false);
  const inPlay = hasFlag(proposal, "inPlay");
  const confirm = () => onConfirm(keepsTexts ? { ...proposal, ...textsOf(day) } : proposal);
  return (
    <AdminConfirmDialog title={says.use(proposal.word)} confirmLabel={inPlay ? says.replaceNow : says.useIt} dangerous={inPlay} onConfirm={confirm} onClose={onClose}>
      <Flags flags={proposal.flags.filter(({ kind }) => kind !== "hasTexts")} />
      {hasFlag(proposal, "hasTexts") && <Switch label={says.keepTexts} hint={says.keepTextsHint} checked={keepsTexts} onChange={setKeepsTexts} />}
    </AdminConfirmDialog>
  );
}
