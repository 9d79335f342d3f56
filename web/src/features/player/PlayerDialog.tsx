import { useState } from "react";
import { deletePlayer, ensurePlayer, readName, rename, replaceToken } from "../../api/players";
import { savedPlayer } from "../../api/token";
import { common } from "../../text/common";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Fault, Field, Form, LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { useAction, useRead } from "../../ui/useServer";
import { moveLink } from "./moveLink";
import { announce } from "./news";
import { text } from "./text";
import "./player.css";

export function PlayerDialog({ onPlayerChanged, onClose }: { onPlayerChanged: () => void; onClose: () => void }) {
  const words = text();
  const known = useRead(readName);
  const [edited, setEdited] = useState<string>();
  const [step, setStep] = useState<"move" | "replace" | "delete" | null>(null);
  const [done, setDone] = useState("");
  const { busy, fault, run } = useAction();
  const name = edited ?? known.value?.name ?? "";
  const back = () => setStep(null);

  function save() {
    setDone("");
    run(
      (call) => rename(name, call),
      (player) => {
        setEdited(player.name);
        setDone(words.saved);
      },
    );
  }

  function deleted() {
    announce({ banner: "deleted" });
    onPlayerChanged();
  }

  if (step === "move") {
    const link = moveLink(savedPlayer().token ?? "");
    return (
      <Dialog key={step} title={words.move} onClose={back}>
        <p>{words.moveBody}</p>
        <QrCode content={link} label={words.qrCode} />
        <LinkField link={link} hint={words.moveWarning} />
      </Dialog>
    );
  }
  if (step) {
    const confirm = () => (step === "delete" ? run(deletePlayer, deleted) : run(replaceToken, () => setDone(words.replaced)));
    return (
      <Confirm
        title={words[step]}
        action={words[step]}
        cancel={common().cancel}
        tone={step === "delete" ? "danger" : "primary"}
        onConfirm={confirm}
        onClose={back}
      >
        {words[`${step}Body`]}
      </Confirm>
    );
  }
  return (
    <Dialog title={common().titles.player} onClose={onClose}>
      <Form onSubmit={save}>
        <Field label={words.name} hint={words.nameHint} dir="auto" value={name} onChange={(event) => setEdited(event.target.value)}>
          <button className="button primary" disabled={edited === undefined && !known.value}>
            {words.save}
          </button>
        </Field>
        <p className="done" aria-live="polite">
          {!busy && !fault && done}
        </p>
      </Form>
      <Fault>{fault || known.fault}</Fault>
      <button className="button" disabled={busy} onClick={() => run(ensurePlayer, () => setStep("move"))}>
        {words.move}
      </button>
      <button className="button" disabled={busy} onClick={() => setStep("replace")}>
        {words.replace}
      </button>
      <button className="button danger" disabled={busy} onClick={() => setStep("delete")}>
        {words.delete}
      </button>
    </Dialog>
  );
}
