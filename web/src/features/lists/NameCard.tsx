import type { PlayState } from "@fivesix/client";
import { useId, useState } from "react";
import { common } from "../../text/common";
import { Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { MAX_NAME_LENGTH, useName } from "../player/useName";
import { text } from "messages:game/listPlay";

/** Asks a nameless pupil for a name, on a card over an empty board. It goes at the first letter, and returns with the next word. */
export function NameCard({ state: { board, input } }: { state: PlayState }) {
  const titleId = useId();
  const naming = useName();
  const [name, setName] = useState("");
  const [isOpen, setIsOpen] = useState(true);
  const isEmpty = board.kind === "game" && board.game.status === "incomplete" && board.game.history.length + input.entered.length + input.typed.length === 0;
  if (isOpen && !isEmpty) setIsOpen(false);
  const t = text();

  if (!isOpen || naming.player?.name !== "") return null;
  const close = () => setIsOpen(false);
  return (
    <section className="welcome" aria-labelledby={titleId}>
      <h2 id={titleId}>{t.who}</h2>
      <Form onSubmit={() => (name.trim() ? naming.save(name, close) : close())}>
        <Field label={t.name} hint={common().seenByAuthor} dir="auto" autoComplete="nickname" maxLength={MAX_NAME_LENGTH} value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">{t.start}</button>
        </Field>
      </Form>
      <RequestStatus of={naming} />
    </section>
  );
}
