import { common } from "../../text/common";
import { ConfirmDialog } from "../../ui/Dialog";
import type { SwitchPrompt } from "./signIn";
import { text } from "./text";

export function SwitchPlayerDialog({ question: { newPlayerName, answer }, onClose }: { question: SwitchPrompt; onClose: () => void }) {
  const t = text();

  function close() {
    // Has no effect after a yes, since a promise resolves only once.
    answer(false);
    onClose();
  }

  return (
    <ConfirmDialog title={t.switchTitle} confirmLabel={t.switch} cancelLabel={common().cancel} onConfirm={() => answer(true)} onClose={close}>
      {newPlayerName && (
        <>
          {t.linkIsFor} <bdi>{newPlayerName}</bdi>.{" "}
        </>
      )}
      {t.switchBody}
    </ConfirmDialog>
  );
}
