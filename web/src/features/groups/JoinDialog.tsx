import { useEffect, useEffectEvent, useState } from "react";
import { joinGroup } from "../../api/groups";
import { readPlayer, underName } from "../../api/players";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useAction, useRead } from "../../ui/useServer";
import { useUnreadNews } from "../player/news";
import { LONGEST_NAME } from "../player/useName";
import { ElsewhereDialog } from "./ElsewhereDialog";
import { readInviteCode } from "./inviteCode";
import { text } from "./text";
import { useGroups } from "./useGroups";

interface Props {
  /** The code from a link. Without one, the dialog asks for it. */
  linkedCode?: string;
  onJoined: (id: string) => void;
  onClose: () => void;
}

export function JoinDialog({ linkedCode, onJoined, onClose }: Props) {
  const [typedCode, setTypedCode] = useState("");
  const [typedName, setTypedName] = useState("");
  const [mistake, setMistake] = useState<"malformed" | "lacksName" | null>(null);
  const [playsElsewhere, setPlaysElsewhere] = useState(false);
  const { groups, version } = useGroups();
  const player = useRead(readPlayer, version);
  const signedOut = useUnreadNews() === "refused";
  const action = useAction();
  const isLinked = linkedCode !== undefined;
  const code = readInviteCode(linkedCode ?? typedCode);
  const knownName = player.value?.name;
  const isRefused = action.problem?.code === "group_not_found";
  const words = text().join;

  // Members open the link again to look at their group.
  const ownGroupId = isLinked ? groups?.find(({ invite_code }) => invite_code === code)?.id : undefined;
  const enter = useEffectEvent(onJoined);
  useEffect(() => {
    if (ownGroupId) enter(ownGroupId);
  }, [ownGroupId]);

  function join() {
    if (action.busy) return;
    if (!code) return setMistake("malformed");
    const name = knownName ? "" : typedName.trim();
    if (!knownName && !name) return setMistake("lacksName");
    setMistake(null);
    action.run(
      (call) => underName(name, (call) => joinGroup(code, call), call),
      (group) => onJoined(group.id),
    );
  }

  if (isLinked && (!code || isRefused)) {
    return (
      <Dialog title={words.title} onClose={onClose}>
        <p role="alert">{code ? words.deadLink : words.brokenLink}</p>
        <button className="button primary" onClick={onClose}>
          {common().dismiss}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      {player.value !== undefined && (
        <>
          {signedOut ? <p className="group-note">{isEphemeral ? common().forgotten : text().signedOut}</p> : <p>{words.about}</p>}
          <Form onSubmit={join}>
            <div className="group-form">
              {!isLinked && (
                <Field label={words.code} placeholder="XXXX-XXXX-XXXX-XXXX" autoCapitalize="characters" autoCorrect="off" value={typedCode} onChange={(event) => setTypedCode(event.target.value)} />
              )}
              {knownName ? (
                <p className="joining-as">
                  {words.joiningAs} <bdi>{knownName}</bdi>.
                </p>
              ) : (
                <Field label={words.name} dir="auto" autoComplete="nickname" enterKeyHint="go" maxLength={LONGEST_NAME} value={typedName} onChange={(event) => setTypedName(event.target.value)} />
              )}
              {mistake ? <Fault>{words[mistake]}</Fault> : isRefused ? <Fault>{words.deadCode}</Fault> : <Progress of={action} />}
              <button className="button primary">{words.submit}</button>
            </div>
          </Form>
          <button className="way-out" aria-haspopup="dialog" onClick={() => setPlaysElsewhere(true)}>
            <span>{text().elsewhere.question}</span> <b>{text().elsewhere.offer}</b>
          </button>
        </>
      )}
      {!action.busy && <Progress of={player} />}
      {playsElsewhere && <ElsewhereDialog code={code} onClose={() => setPlaysElsewhere(false)} />}
    </Dialog>
  );
}
