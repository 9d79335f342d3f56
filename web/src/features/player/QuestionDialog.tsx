import { common } from "../../text/common";
import { ConfirmDialog } from "../../ui/Dialog";
import type { Question } from "./signIn";
import { text } from "messages:game/playerBanner";

/** Asks what signing in needs to know. */
export function QuestionDialog({ question: { newPlayerName, guesses, answer }, onClose }: { question: Question; onClose: () => void }) {
  const t = text();

  function close() {
    // Has no effect after a yes, since a promise resolves only once.
    answer(false);
    onClose();
  }

  const buttons = { cancelLabel: common().cancel, onConfirm: () => answer(true), onClose: close };
  if (guesses) {
    return (
      <ConfirmDialog title={t.carryTitle} confirmLabel={t.carry} {...buttons}>
        {t.carryBody} <b translate="no">{guesses.join(", ")}</b>
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog title={t.switchTitle} confirmLabel={t.switch} {...buttons}>
      {newPlayerName && (
        <>
          {t.signsInAs} <bdi>{newPlayerName}</bdi>.{" "}
        </>
      )}
      {t.switchBody}
    </ConfirmDialog>
  );
}
