import type { Catalog, Race } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { useState } from "react";
import { client } from "../../api/client";
import { renameIfAllowed } from "../../api/player";
import { isPlayerList } from "../../lib/playerLists";
import { common } from "../../text/common";
import { displayName } from "../../text/names";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form, LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { ShareButton } from "../game/ShareButton";
import { RemoveRacer } from "./HostControls";
import { linkToRace } from "./link";
import { RaceRules } from "./RaceRules";
import { useRacerName } from "./useRacerName";
import { WaitForHost } from "./WaitForHost";
import { text } from "messages:game/races";
import "./lobby.css";

const MAX_RACERS = 50;

interface Props {
  view: RaceView;
  catalog: Catalog | null;
  /** Why the list of racers may be out of date. */
  errorMessage: string;
  /** Called with the response to joining or starting. */
  onReply: (race: Race) => void;
  onLeave: () => void;
  onNewRace: () => void;
}

/** A race before its start: its rules, who is in, how to invite others, and the one thing that this player can do. */
export function Lobby({ view, catalog, errorMessage, onReply, onLeave, onNewRace }: Props) {
  const { race, me, hasJoined } = view;
  const t = text().lobby;
  const link = linkToRace(race.id);

  return (
    <div className="lobby">
      <div className="lobby-title">
        <h2>{t.title}</h2>
        <RaceRules rules={race} catalog={catalog} />
        {isPlayerList(race.language) && <p className="hint">{common().seenByAuthor}</p>}
      </div>
      <section className="roster" aria-label={t.racers(race.racers.length)} tabIndex={0}>
        <div className="roster-title">
          <h3 aria-live="polite">{t.racers(race.racers.length)}</h3>
          {view.isHost && <RemoveRacer view={view} />}
        </div>
        <ul>
          {race.racers.map((racer) => (
            <li key={racer.player_id} className={racer === me ? "own" : undefined}>
              <bdi>{displayName(racer)}</bdi> {racer.player_id === race.host_id && <small>{t.host}</small>}
            </li>
          ))}
        </ul>
      </section>
      <div className="lobby-actions">
        <figure className="lobby-code">
          <QrCode content={link} label={t.qrCode} />
          <figcaption className="label">{t.scan}</figcaption>
        </figure>
        {hasJoined && <Invitation link={link} />}
        <ErrorMessage>{errorMessage}</ErrorMessage>
        {hasJoined ? <Start view={view} onReply={onReply} onLeave={onLeave} onNewRace={onNewRace} /> : <JoinForm race={race} onReply={onReply} />}
      </div>
    </div>
  );
}

function Invitation({ link }: { link: string }) {
  const [showsCode, setShowsCode] = useState(false);
  const t = text().lobby;
  return (
    <>
      <LinkField link={link} hint="" />
      <div className="actions">
        <ShareButton message={`${t.invitation}\n${link}`} primary={false} />
        <button className="button" onClick={() => setShowsCode(true)}>
          {t.qrCode}
        </button>
      </div>
      {showsCode && (
        <Dialog title={t.scan} onClose={() => setShowsCode(false)}>
          <div className="large-code">
            <QrCode content={link} label={t.qrCode} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Start({ view: { race, isHost }, onReply, onLeave, onNewRace }: Omit<Props, "catalog" | "errorMessage">) {
  const mutation = useMutation();
  const t = text().lobby;
  const start = () => mutation.mutate((call) => client.startRace({ id: race.id }, call), onReply);
  // Hide "nobody has joined" once someone has.
  const isOutdated = mutation.problem?.code === "race_empty" && race.racers.length > 0;
  return (
    <>
      {!isOutdated && <RequestStatus of={mutation} />}
      <div className="lobby-start">
        <button className="button" onClick={onLeave}>
          {t.leave}
        </button>
        {isHost ? (
          <button className="button primary" onClick={start}>
            {t.start}
          </button>
        ) : (
          // The key restarts the timeout when the racers or the host change.
          <WaitForHost key={`${race.host_id} ${race.racers.length}`} onNewRace={onNewRace} />
        )}
      </div>
    </>
  );
}

function JoinForm({ race, onReply }: { race: Race; onReply: Props["onReply"] }) {
  const { field, newName } = useRacerName();
  const mutation = useMutation();
  const t = text().lobby;
  const join = () => mutation.mutate((call) => renameIfAllowed(newName, call).then(() => client.joinRace({ id: race.id }, call)), onReply);
  const isOutdated = mutation.problem?.code === "race_full" && race.racers.length < MAX_RACERS;
  return (
    <Form onSubmit={join}>
      <Field {...field} hint={`${field.hint} ${t.orWatch}`} enterKeyHint="go">
        <button className="button primary">{t.join}</button>
      </Field>
      {!isOutdated && <RequestStatus of={mutation} />}
    </Form>
  );
}
