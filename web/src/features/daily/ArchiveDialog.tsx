import { useState } from "react";
import { readDaily } from "../../api/puzzles";
import { localDate, startOf } from "../../lib/dates";
import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { useAction } from "../../ui/useServer";

const ARCHIVE_DAYS = 365;

interface Props {
  language: string;
  onOpenPuzzle: (id: string) => void;
  onClose: () => void;
}

export function ArchiveDialog({ language, onOpenPuzzle, onClose }: Props) {
  const [today] = useState(localDate);
  const daysAgo = (days: number) => localDate(startOf(today, -days));
  const [date, setDate] = useState(daysAgo(1));
  const { fault, run } = useAction();
  const words = text.archive;

  function play() {
    run(
      (call) => readDaily(language, { date }, call),
      ({ id }) => onOpenPuzzle(id),
    );
  }

  return (
    <Dialog title={words.label} onClose={onClose}>
      <Form onSubmit={play}>
        <Field
          label={words.date}
          hint={words.hint}
          type="date"
          required
          min={daysAgo(ARCHIVE_DAYS)}
          max={today}
          value={date}
          onChange={(event) => setDate(event.target.value)}
        >
          <button className="button primary">{words.play}</button>
        </Field>
      </Form>
      <Fault>{fault}</Fault>
    </Dialog>
  );
}
