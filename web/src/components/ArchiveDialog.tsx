import { useState } from "react";
import { readDaily } from "../api/client";
import { localDate, startOf } from "../game/dates";
import { text } from "../text";
import { Dialog } from "./Dialog";
import { Fault, Field, Form } from "./fields";
import { useRequest } from "./useRequest";

const ARCHIVE_DAYS = 365;

interface Props {
  language: string;
  onOpen: (query: string) => void;
  onClose: () => void;
}

export function ArchiveDialog({ language, onOpen, onClose }: Props) {
  const [today] = useState(localDate);
  const daysAgo = (days: number) => localDate(startOf(today, -days));
  const [date, setDate] = useState(daysAgo(1));
  const { fault, run } = useRequest();
  const words = text.archive;

  function play() {
    run(
      (call) => readDaily(language, { date }, call),
      ({ id }) => onOpen(`?puzzle=${id}`),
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
