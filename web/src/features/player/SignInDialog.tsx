import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { parseCredential } from "./credential";
import { text } from "./dialogText";
import { signIn, type SwitchPrompt } from "./signIn";
import { SwitchPlayerDialog } from "./SwitchPlayerDialog";
import "./playerDialog.css";

/** Signs this device in with a code from another, typed or pasted as its link. */
export function SignInDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [inputError, setInputError] = useState<"malformed" | "invalid" | null>(null);
  const [question, setQuestion] = useState<SwitchPrompt | null>(null);
  const mutation = useMutation();
  const t = text().signIn;
  useCloseOnPlayerChange(onClose);

  function submit() {
    const credential = parseCredential(typed);
    setInputError(credential ? null : "malformed");
    if (!credential) return;
    mutation.mutate(
      (call) => signIn(credential, setQuestion, call),
      (outcome) => {
        if (outcome === "invalid") setInputError(outcome);
        if (outcome === "signedIn") onClose();
      },
    );
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.steps}</p>
      <Form onSubmit={submit}>
        <Field
          className="code-field"
          label={t.code}
          placeholder="XXXX-XXXX"
          autoCapitalize="characters"
          autoCorrect="off"
          enterKeyHint="go"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        >
          <button className="button primary">{t.submit}</button>
        </Field>
      </Form>
      {inputError ? <ErrorMessage>{t[inputError]}</ErrorMessage> : <RequestStatus of={mutation} />}
      {question && <SwitchPlayerDialog question={question} onClose={() => setQuestion(null)} />}
    </Dialog>
  );
}
