import { useState } from "react";
import { readDaily } from "../../api/puzzles";
import type { Offer } from "../../api/types";
import { localDate, startOf } from "../../lib/dates";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { useAction } from "../../ui/useServer";
import { text } from "./text";

const ARCHIVE_DAYS = 365;

interface Props {
  language: string;
  offer: Offer | null;
  onOpenDate: (date: string, language: string) => void;
  onClose: () => void;
}

export function ArchiveDialog({ language, onOpenDate, onClose }: Props) {
  const [today] = useState(localDate);
  const daysAgo = (days: number) => localDate(startOf(today, -days));
  const [date, setDate] = useState(daysAgo(1));
  const { fault, run } = useAction();
  const words = text();

  function play() {
    run(
      (call) => readDaily(language, { date }, call),
      () => onOpenDate(date, language),
    );
  }

  return (
    <Dialog title={common().titles.archive} onClose={onClose}>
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
