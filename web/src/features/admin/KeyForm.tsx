import { useEffect, useRef, useState } from "react";
import { verifyKey } from "../../api/admin";
import { saveKey } from "../../api/operatorKey";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { useMutation } from "../../ui/serverState";
import { AdminRequestStatus } from "./AdminRequestStatus";
import { text } from "messages:editor/common";

/** A browser cannot put other characters in a header. */
const SENDABLE = /^[ -~]+$/;

export function KeyForm() {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [unsendable, setUnsendable] = useState(false);
  const mutation = useMutation();
  const wrong = unsendable || mutation.problem?.status === 401;
  // `autoFocus` would come before a dialog around the form has opened.
  useEffect(() => input.current?.focus(), []);

  function submit() {
    const key = typed.trim();
    setUnsendable(!SENDABLE.test(key));
    if (!SENDABLE.test(key)) return;
    mutation.mutate(
      (call) => verifyKey(key, call),
      () => saveKey(key),
    );
  }

  return (
    <Form onSubmit={submit}>
      <div className="stack">
        <Field
          ref={input}
          label={text().key.label}
          hint={text().key.hint}
          type="password"
          required
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        >
          <button className="button primary">{text().key.unlock}</button>
        </Field>
        {wrong ? (
          <ErrorMessage>{text().key.wrong}</ErrorMessage>
        ) : (
          <AdminRequestStatus of={mutation} />
        )}
      </div>
    </Form>
  );
}
