import { useEffect, useEffectEvent, useState } from "react";
import { client } from "../../api/client";
import { renameIfAllowed } from "../../api/player";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { usePlayer, useUnreadSignOut } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { MAX_NAME_LENGTH } from "../player/useName";
import { parseInviteCode } from "./inviteCode";
import { OtherBrowserDialog } from "./OtherBrowserDialog";
import { useGroups } from "./queries";
import { text } from "messages:game/groups";

interface Props {
  /** The code from a link. Without one, the dialog asks for it. */
  linkedCode?: string;
  onJoined: (id: string) => void;
  onClose: () => void;
}

export function JoinDialog({ linkedCode, onJoined, onClose }: Props) {
  const [typedCode, setTypedCode] = useState("");
  const [typedName, setTypedName] = useState("");
  const [inputError, setInputError] = useState<"malformed" | "lacksName" | null>(null);
  const [playsElsewhere, setPlaysElsewhere] = useState(false);
  const { groups } = useGroups();
  const player = usePlayer();
  const signedOut = useUnreadSignOut() === "refused";
  const mutation = useMutation();
  const isLinked = linkedCode !== undefined;
  const code = parseInviteCode(linkedCode ?? typedCode);
  const knownName = player.value?.name;
  const isCodeInvalid = mutation.problem?.code === "group_not_found";
  const t = text().join;

  // A member who opens the link goes straight to the group.
  const ownGroupId = isLinked ? groups?.find(({ invite_code }) => invite_code === code)?.id : undefined;
  const enter = useEffectEvent(onJoined);
  useEffect(() => {
    if (ownGroupId) enter(ownGroupId);
  }, [ownGroupId]);

  function join() {
    if (mutation.isPending) return;
    if (!code) return setInputError("malformed");
    const name = knownName ? "" : typedName.trim();
    if (!knownName && !name) return setInputError("lacksName");
    setInputError(null);
    mutation.mutate(
      (call) => renameIfAllowed(name, call).then(() => client.joinGroup({ invite_code: code }, call)),
      (group) => onJoined(group.id),
    );
  }

  if (isLinked && (!code || isCodeInvalid)) {
    return (
      <Dialog title={t.title} onClose={onClose}>
        <p role="alert">{code ? t.deadLink : t.brokenLink}</p>
        <button className="button primary" onClick={onClose}>
          {common().dismiss}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      {player.value !== undefined && (
        <>
          {signedOut ? <p className="group-note">{isEphemeral ? common().forgotten : text().signedOut}</p> : <p>{t.about}</p>}
          <Form onSubmit={join}>
            <div className="group-form">
              {!isLinked && (
                <Field
                  label={t.code}
                  placeholder="XXXX-XXXX-XXXX-XXXX"
                  autoCapitalize="characters"
                  autoCorrect="off"
                  value={typedCode}
                  onChange={(event) => setTypedCode(event.target.value)}
                />
              )}
              {knownName ? (
                <p className="joining-as">
                  {t.joiningAs} <bdi>{knownName}</bdi>.
                </p>
              ) : (
                <Field
                  label={t.name}
                  dir="auto"
                  autoComplete="nickname"
                  enterKeyHint="go"
                  maxLength={MAX_NAME_LENGTH}
                  value={typedName}
                  onChange={(event) => setTypedName(event.target.value)}
                />
              )}
              {inputError ? (
                <ErrorMessage>{t[inputError]}</ErrorMessage>
              ) : isCodeInvalid ? (
                <ErrorMessage>{t.deadCode}</ErrorMessage>
              ) : (
                <RequestStatus of={mutation} />
              )}
              <button className="button primary">{t.submit}</button>
            </div>
          </Form>
          <button className="way-out" aria-haspopup="dialog" onClick={() => setPlaysElsewhere(true)}>
            <span>{text().elsewhere.question}</span> <b>{text().elsewhere.offer}</b>
          </button>
        </>
      )}
      {!mutation.isPending && <RequestStatus of={player} />}
      {playsElsewhere && <OtherBrowserDialog code={code} onClose={() => setPlaysElsewhere(false)} />}
    </Dialog>
  );
}
