import { useState } from "react";
import { underName } from "../../api/players";
import { joinRace, startRace } from "../../api/races";
import type { Offer, Race } from "../../api/types";
import { nameOf } from "../../text/names";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form, LinkField } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { QrCode } from "../../ui/QrCode";
import { useAction } from "../../ui/useServer";
import { ShareButton } from "../game/ShareButton";
import { linkToRace } from "./link";
import { Terms } from "./Terms";
import { text } from "./text";
import type { RaceView } from "./useRace";
import { useRacerName } from "./useRacerName";
import { WaitForHost } from "./WaitForHost";
import "./lobby.css";

const MOST_RACERS = 50;

interface Props {
  view: RaceView;
  offer: Offer | null;
  /** Why the list of racers may be out of date. */
  fault: string;
  /** Is given the race as the server has it after joining or starting. */
  onReply: (race: Race) => void;
  onLeave: () => void;
  onNewRace: () => void;
}

/** A race before its start: its rules, who is in, how to invite others, and the one thing that this player can do. */
export function Lobby({ view, offer, fault, onReply, onLeave, onNewRace }: Props) {
  const { race, me, isIn } = view;
  const words = text().lobby;
  const link = linkToRace(race.id);

  return (
    <div className="lobby">
      <div className="lobby-title">
        <h2>{words.title}</h2>
        <Terms rules={race} offer={offer} />
      </div>
      <section className="roster" aria-label={words.racers(race.racers.length)} tabIndex={0}>
        <h3 aria-live="polite">{words.racers(race.racers.length)}</h3>
        <ul>
          {race.racers.map((racer) => (
            <li key={racer.player_id} className={racer === me ? "own" : undefined}>
              <bdi>{nameOf(racer)}</bdi> {racer.player_id === race.host_id && <small>{words.host}</small>}
            </li>
          ))}
        </ul>
      </section>
      <div className="lobby-actions">
        <figure className="lobby-code">
          <QrCode content={link} label={words.qrCode} />
          <figcaption className="label">{words.scan}</figcaption>
        </figure>
        {isIn && <Invitation link={link} />}
        <Fault>{fault}</Fault>
        {isIn ? <Start view={view} onReply={onReply} onLeave={onLeave} onNewRace={onNewRace} /> : <JoinForm race={race} onReply={onReply} />}
      </div>
    </div>
  );
}

function Invitation({ link }: { link: string }) {
  const [showsCode, setShowsCode] = useState(false);
  const words = text().lobby;
  return (
    <>
      <LinkField link={link} hint="" />
      <div className="actions">
        <ShareButton message={`${words.invitation}\n${link}`} primary={false} />
        <button className="button" onClick={() => setShowsCode(true)}>
          {words.qrCode}
        </button>
      </div>
      {showsCode && (
        <Dialog title={words.scan} onClose={() => setShowsCode(false)}>
          <div className="large-code">
            <QrCode content={link} label={words.qrCode} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Start({ view: { race, isHost }, onReply, onLeave, onNewRace }: Omit<Props, "offer" | "fault">) {
  const action = useAction();
  const words = text().lobby;
  const start = () => action.run((call) => startRace(race.id, call), onReply);
  // The lobby goes on filling under a refusal.
  const isOutdated = action.problem?.code === "race_empty" && race.racers.length > 0;
  return (
    <>
      {!isOutdated && <Progress of={action} />}
      <div className="lobby-start">
        <button className="button" onClick={onLeave}>
          {words.leave}
        </button>
        {isHost ? (
          <button className="button primary" onClick={start}>
            {words.start}
          </button>
        ) : (
          // The wait starts afresh while the lobby is still filling, and with a new host.
          <WaitForHost key={`${race.host_id} ${race.racers.length}`} onNewRace={onNewRace} />
        )}
      </div>
    </>
  );
}

function JoinForm({ race, onReply }: { race: Race; onReply: Props["onReply"] }) {
  const { field, newName } = useRacerName();
  const action = useAction();
  const words = text().lobby;
  const join = () => action.run((call) => underName(newName, (call) => joinRace(race.id, call), call), onReply);
  const isOutdated = action.problem?.code === "race_full" && race.racers.length < MOST_RACERS;
  return (
    <Form onSubmit={join}>
      <Field {...field} hint={`${field.hint} ${words.orWatch}`} enterKeyHint="go">
        <button className="button primary">{words.join}</button>
      </Field>
      {!isOutdated && <Progress of={action} />}
    </Form>
  );
}
