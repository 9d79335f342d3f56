import { useState } from "react";
import { clearDaily, readDailies, type Daily } from "../../../api/admin";
import type { Call, Reply } from "../../../api/retry";
import { Figures } from "../../../ui/charts";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/forms";
import { useAction, useRead } from "../../../ui/useServer";
import { Flags } from "../Flags";
import { tidyCell } from "../paste/cells";
import { carryOut, checkProposals, effectOnPlayers, type Flag, type Proposal } from "../proposals";
import { Question } from "../Question";
import { RequestProgress } from "../RequestProgress";
import { dayName } from "../wording";
import { winRate } from "./MonthChart";

interface Props {
  language: string;
  languageName: string;
  date: string;
  /** Hears that the day may have changed, even once the dialog has closed. */
  onChange: () => void;
  onClose: () => void;
}

export function DayDialog({ language, languageName, date, onChange, onClose }: Props) {
  // The calendar's figures may be hours old, and these decide what a change will do.
  const read = useRead((call) => readDailies(language, date, date, call));
  const day = read.value?.dailies[0];

  function rereadAll() {
    read.reread();
    onChange();
  }

  return (
    <Dialog title={dayName(date)} onClose={onClose}>
      {day && <DayFacts day={day} languageName={languageName} />}
      {day && <DayChanges language={language} day={day} onChange={rereadAll} />}
      {(!day || read.problem) && <RequestProgress of={read} />}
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
  // A word that has since been drawn in its place has not been asked for.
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
        <Figures
          figures={[
            ["Begun", day.begun],
            ["Finished", day.played],
            ["Win rate", winRate(day)],
          ]}
        />
      )}
    </>
  );
}

function DayChanges({ language, day, onChange }: { language: string; day: Daily; onChange: () => void }) {
  const [typed, setTyped] = useState("");
  const [faults, setFaults] = useState<Flag[]>([]);
  const [question, setQuestion] = useState<Proposal | "clear">();
  const [done, setDone] = useState("");
  const [changing, setChanging] = useState(false);
  const { busy, problem, run } = useAction();

  function begin(kind: "check" | "change") {
    setChanging(kind === "change");
    setQuestion(undefined);
    setFaults([]);
    setDone("");
  }

  function send(request: (call: Call) => Promise<Reply<unknown>>, news: string) {
    begin("change");
    run(
      // Even a refusal may mean that the day is no longer as it is shown.
      (call) => request(call).finally(onChange),
      () => {
        setDone(news);
        setTyped("");
      },
    );
  }

  const set = (proposal: Proposal) => send((call) => carryOut(language, proposal, call), "The word is set.");
  const clear = () => send((call) => clearDaily(language, day.date, day.begun > 0, call), "The scheduled word is cleared.");

  function decide([proposal]: Proposal[]) {
    if (!proposal || proposal.verdict === "blank") setTyped("");
    else if (proposal.verdict === "impossible") setFaults(proposal.flags);
    else if (proposal.flags.length > 0) setQuestion(proposal);
    else set(proposal);
  }

  function submit() {
    if (busy) return;
    begin("check");
    run((call) => checkProposals(language, day.date, [tidyCell(typed)], call), decide);
  }

  return (
    <>
      <Form onSubmit={submit}>
        <Field label={day.secret ? "New word" : "Word"} dir="auto" autoCapitalize="characters" required value={typed} onChange={(event) => setTyped(event.target.value)}>
          <button className="button primary" aria-disabled={busy}>
            {day.secret ? "Replace" : "Set word"}
          </button>
        </Field>
      </Form>
      {faults.length > 0 && (
        <div role="alert">
          <Flags flags={faults} />
        </div>
      )}
      <RequestProgress of={{ busy, problem }} changes={changing} />
      <p className="done" role="status">
        {done}
      </p>
      {/* It stays once it has been pressed, so that the focus is not lost. */}
      {(day.scheduled || done) && (
        <button className="button" aria-disabled={busy || !day.scheduled} onClick={() => busy || (day.scheduled && setQuestion("clear"))}>
          Clear the word
        </button>
      )}
      {question === "clear" && (
        <Question title="Clear the word?" action="Clear it" grave={day.begun > 0} onConfirm={clear} onClose={() => setQuestion(undefined)}>
          <p>The day gets a word drawn at random in its place.</p>
          {day.begun > 0 && <Flags flags={[{ label: "In play", reason: effectOnPlayers(day) }]} />}
        </Question>
      )}
      {typeof question === "object" && (
        <Question
          title={`Use ${question.word}?`}
          action={question.inPlay ? "Replace it now" : "Use it"}
          grave={question.inPlay}
          onConfirm={() => set(question)}
          onClose={() => setQuestion(undefined)}
        >
          <Flags flags={question.flags} />
        </Question>
      )}
    </>
  );
}
