import { common } from "../../text/common";
import { Confirm } from "../../ui/Dialog";
import type { Question } from "./signIn";
import { text } from "./text";

export function SwitchQuestion({ question: { newcomer, answer }, onClose }: { question: Question; onClose: () => void }) {
  const words = text();

  function close() {
    // After a yes this changes nothing, since the first answer stands.
    answer(false);
    onClose();
  }

  return (
    <Confirm title={words.switchTitle} action={words.switch} cancel={common().cancel} onConfirm={() => answer(true)} onClose={close}>
      {newcomer && (
        <>
          {words.linkIsFor} <bdi>{newcomer}</bdi>.{" "}
        </>
      )}
      {words.switchBody}
    </Confirm>
  );
}
