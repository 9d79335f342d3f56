import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { useAction } from "../../ui/useServer";
import { readCredential } from "./credential";
import { text } from "./dialogText";
import { signIn, type Question } from "./signIn";
import { SwitchQuestion } from "./SwitchQuestion";
import "./playerDialog.css";

/** Signs this device in with a code from another, typed or pasted as its link. */
export function SignInDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [mistake, setMistake] = useState<"malformed" | "invalid" | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const action = useAction();
  const words = text().signIn;
  useCloseOnSwitch(onClose);

  function submit() {
    const credential = readCredential(typed);
    setMistake(credential ? null : "malformed");
    if (!credential) return;
    action.run(
      (call) => signIn(credential, setQuestion, call),
      (outcome) => {
        if (outcome === "invalid") setMistake(outcome);
        if (outcome === "signedIn") onClose();
      },
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.steps}</p>
      <Form onSubmit={submit}>
        <Field
          className="code-field"
          label={words.code}
          placeholder="XXXX-XXXX"
          autoCapitalize="characters"
          autoCorrect="off"
          enterKeyHint="go"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        >
          <button className="button primary">{words.submit}</button>
        </Field>
      </Form>
      {mistake ? <Fault>{words[mistake]}</Fault> : <Progress of={action} />}
      {question && <SwitchQuestion question={question} onClose={() => setQuestion(null)} />}
    </Dialog>
  );
}
