import { useEffect, useRef, useState } from "react";
import { verifyKey } from "../../api/admin";
import { saveKey } from "../../api/operatorKey";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { useMutation } from "../../ui/serverState";
import { AdminRequestStatus } from "./AdminRequestStatus";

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
          label="Key"
          hint="It is kept in this tab only, until you close the tab or lock the page."
          type="password"
          required
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        >
          <button className="button primary">Unlock</button>
        </Field>
        {wrong ? (
          <ErrorMessage>That is not the key. Check that you copied all of it, and that it has not been replaced.</ErrorMessage>
        ) : (
          <AdminRequestStatus of={mutation} />
        )}
      </div>
    </Form>
  );
}
