import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { operator, type Daily } from "../../../api/admin";
import { StatList } from "../../../ui/charts";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/forms";
import { useMutation, useQuery } from "../../../ui/serverState";
import { AdminConfirmDialog } from "../AdminConfirmDialog";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { Flags } from "../Flags";
import { cleanCell } from "../paste/cells";
import { checkProposals, effectOnPlayers, saveProposal, type Flag, type Proposal } from "../proposals";
import { dayName } from "../text";
import { winRate } from "./MonthChart";

interface Props {
  language: string;
  languageName: string;
  date: string;
  onClose: () => void;
}

export function DayDialog({ language, languageName, date, onClose }: Props) {
  // Refetch the day: the calendar's copy may be hours old, and the player count decides what a change does.
  const query = useQuery(["day", language, date], (call) => operator.listSchedule({ language, from: date, to: date }, call));
  const day = query.value?.dailies[0];

  return (
    <Dialog title={dayName(date)} onClose={onClose}>
      {day && <DayFacts day={day} languageName={languageName} />}
      {day && <DayChanges language={language} day={day} />}
      {(!day || query.problem) && <AdminRequestStatus of={query} />}
    </Dialog>
  );
}

function describeOpening({ opens_at }: Daily) {
  const moment = new Date(opens_at);
  const when = moment.toLocaleString("en", { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return `It ${moment > new Date() ? "opens" : "opened"} on ${when} your time, when this date first begins anywhere on Earth.`;
}

function DayFacts({ day, languageName }: { day: Daily; languageName: string }) {
  const [revealed, setRevealed] = useState<string | null>(null);
  // If the day's word changes, it is hidden again.
  const shown = revealed === day.secret;
  return (
    <>
      <p>
        <b>
          Daily no. {day.number} in <bdi>{languageName}</bdi>.
        </b>{" "}
        {describeOpening(day)}
      </p>
      {day.secret ? (
        <div className="note day-secret">
          <div aria-live="polite">
            <span className="caption">{day.scheduled ? "Scheduled word" : "Word drawn at random"}</span>
            <bdi className="word" aria-hidden={!shown}>
              {shown ? day.secret : "•••••"}
            </bdi>
          </div>
          <button className="button" onClick={() => setRevealed(shown ? null : day.secret)}>
            {shown ? "Hide word" : "Show word"}
          </button>
        </div>
      ) : (
        <p className="note">This day has no word yet. Unless you set one, it is drawn at random.</p>
      )}
      {day.begun > 0 && (
        <StatList
          stats={[
            ["Begun", day.begun],
            ["Finished", day.played],
            ["Win rate", winRate(day)],
          ]}
        />
      )}
    </>
  );
}

function DayChanges({ language, day }: { language: string; day: Daily }) {
  const [typed, setTyped] = useState("");
  const [errors, setErrors] = useState<Flag[]>([]);
  const [question, setQuestion] = useState<Proposal | "clear">();
  const [done, setDone] = useState("");
  const [changing, setChanging] = useState(false);
  const { isPending, problem, mutate } = useMutation();

  function begin(kind: "check" | "change") {
    setChanging(kind === "change");
    setQuestion(undefined);
    setErrors([]);
    setDone("");
  }

  function send(request: (call: CallOptions) => Promise<unknown>, message: string) {
    begin("change");
    mutate(
      // It is not aborted when the dialog closes, so that the calendar is read again only once it has ended.
      () => request({}),
      () => {
        setDone(message);
        setTyped("");
      },
    );
  }

  const set = (proposal: Proposal) => send((call) => saveProposal(language, proposal, call), "The word is set.");
  const clear = () => send((call) => operator.unscheduleDaily({ language, date: day.date, replace: day.begun > 0 }, call), "The scheduled word is cleared.");

  function decide([proposal]: Proposal[]) {
    if (!proposal || proposal.verdict === "blank") setTyped("");
    else if (proposal.verdict === "impossible") setErrors(proposal.flags);
    else if (proposal.flags.length > 0) setQuestion(proposal);
    else set(proposal);
  }

  function submit() {
    if (isPending) return;
    begin("check");
    mutate((call) => checkProposals(language, day.date, [cleanCell(typed)], call), decide);
  }

  return (
    <>
      <Form onSubmit={submit}>
        <Field label={day.secret ? "New word" : "Word"} dir="auto" autoCapitalize="characters" required value={typed} onChange={(event) => setTyped(event.target.value)}>
          <button className="button primary" aria-disabled={isPending}>
            {day.secret ? "Replace" : "Set word"}
          </button>
        </Field>
      </Form>
      {errors.length > 0 && (
        <div role="alert">
          <Flags flags={errors} />
        </div>
      )}
      <AdminRequestStatus of={{ isPending, problem }} changes={changing} />
      <p className="done" role="status">
        {done}
      </p>
      {/* It stays once it has been pressed, so that the focus is not lost. */}
      {(day.scheduled || done) && (
        <button className="button" aria-disabled={isPending || !day.scheduled} onClick={() => isPending || (day.scheduled && setQuestion("clear"))}>
          Clear the word
        </button>
      )}
      {question === "clear" && (
        <AdminConfirmDialog title="Clear the word?" confirmLabel="Clear it" dangerous={day.begun > 0} onConfirm={clear} onClose={() => setQuestion(undefined)}>
          <p>The day gets a word drawn at random in its place.</p>
          {day.begun > 0 && <Flags flags={[{ label: "In play", reason: effectOnPlayers(day) }]} />}
        </AdminConfirmDialog>
      )}
      {typeof question === "object" && (
        <AdminConfirmDialog
          title={`Use ${question.word}?`}
          confirmLabel={question.inPlay ? "Replace it now" : "Use it"}
          dangerous={question.inPlay}
          onConfirm={() => set(question)}
          onClose={() => setQuestion(undefined)}
        >
          <Flags flags={question.flags} />
        </AdminConfirmDialog>
      )}
    </>
  );
}
