import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { parseCredential, type Credential } from "./credential";
import { askForPasskey, canUsePasskeys } from "./passkeys";
import { QuestionDialog } from "./QuestionDialog";
import { signIn, type Question } from "./signIn";
import { text } from "messages:game/player";
import "./playerDialog.css";

type Refusal = keyof ReturnType<typeof text>["signIn"]["refusals"];

function refusalOf(credential: Credential): Refusal {
  const proof = "proof" in credential ? credential.proof : {};
  return proof.passkey ? "badPasskey" : proof.recovery_code ? "badRecoveryCode" : "badCode";
}

/** Signs this device in with a passkey, or with a code that is typed or pasted as its link. */
export function SignInDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const mutation = useMutation();
  const t = text().signIn;
  useCloseOnPlayerChange(onClose);

  async function signInWith(credential: Credential, call: CallOptions) {
    const outcome = await signIn(credential, setQuestion, call);
    if (outcome === "invalid") setRefusal(refusalOf(credential));
    if (outcome === "already") setRefusal(outcome);
    if (outcome === "signedIn") onClose();
  }

  function submitCode() {
    const credential = parseCredential(typed);
    setRefusal(credential ? null : "malformed");
    if (credential) mutation.mutate((call) => signInWith(credential, call));
  }

  function submitPasskey() {
    setRefusal(null);
    mutation.mutate(async (call) => {
      const proof = await askForPasskey(call);
      return proof ? signInWith({ proof }, call) : setRefusal("noPasskey");
    });
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      {canUsePasskeys && (
        <button className="button" onClick={submitPasskey}>
          {t.passkey}
        </button>
      )}
      <p>{t.steps}</p>
      <Form onSubmit={submitCode}>
        <Field className="code-field" label={t.code} autoCapitalize="characters" autoCorrect="off" enterKeyHint="go" value={typed} onChange={(event) => setTyped(event.target.value)}>
          <button className="button primary">{t.submit}</button>
        </Field>
      </Form>
      {refusal ? <ErrorMessage>{t.refusals[refusal]}</ErrorMessage> : <RequestStatus of={mutation} />}
      {question && <QuestionDialog question={question} onClose={() => setQuestion(null)} />}
    </Dialog>
  );
}
