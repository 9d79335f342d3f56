import type { CallOptions, Direction } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { useState, type ReactNode } from "react";
import { client } from "../../api/client";
import { displayName } from "../../text/names";
import { POLL_MS } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation, useQuery } from "../../ui/serverState";
import { NextWordDialog } from "./NextWordDialog";
import { RacerCard } from "./RacerCard";
import { describeResult, leadersFirst, timeOf } from "./standings";
import { text as hostText } from "messages:game/raceHost";
import { text } from "messages:game/races";
import "./podium.css";

const STEPS = 3;
/** A longer headline, as with a long name, is set smaller, so that it does not push Rematch out of view. */
const SHORT_HEADLINE = 26;

interface Props {
  view: RaceView;
  direction: Direction;
  /** The word with its meaning, which only a racer's own game can give. */
  word: ReactNode;
  /** The words that the player entered, and that reached the server only after the end. */
  tooLate: string[];
  /** Why a rematch that someone has asked for may not show. */
  errorMessage: string;
  onOpenRace: (id: string) => void;
  /** The buttons beside Rematch. */
  children: ReactNode;
}

/** A finished race: who won, the word, the rematch, and everyone's words. */
export function Podium({ view, direction, word, tooLate, errorMessage, onOpenRace, children }: Props) {
  const { race, me, hasJoined } = view;
  const racers = leadersFirst(race.racers);
  const winners = racers.filter(({ rank }) => rank && rank <= STEPS);
  const headline = describeResult(racers, me);
  const rowsUsed = Math.max(1, ...racers.map(({ feedback }) => feedback.length));
  const mutation = useMutation();
  const [isChoosing, setChoosing] = useState(false);
  const t = text();
  // A race goes on naming its rematch after everyone has left that, which deletes it.
  const readNext = (call: CallOptions) => client.getRace({ id: race.next_race_id ?? "" }, call);
  const isNextGone = useQuery(["race", race.next_race_id], readNext, { enabled: Boolean(race.next_race_id), pollMs: POLL_MS }).problem?.code === "race_not_found";
  const next = isNextGone ? null : race.next_race_id;
  // A rematch that has started or filled up can still be watched.
  const isRematchClosed = mutation.problem?.code === "race_started" || mutation.problem?.code === "race_full";
  const mayAsk = hasJoined && (!isRematchClosed || isNextGone);
  const rematch = () => mutation.mutate((call) => client.rematchRace({ id: race.id }, call), ({ id }) => onOpenRace(id));
  const watchRematch = () => mutation.mutate(readNext, ({ id }) => onOpenRace(id));
  const refusal = mutation.problem?.code === "race_not_found" && !mayAsk ? "" : mutation.errorMessage;

  return (
    <div className="race-result">
      <div className="race-summary">
        <h2 className={headline.length > SHORT_HEADLINE ? "long" : undefined}>{headline}</h2>
        {winners.length > 0 && (
          <ol className="podium">
            {winners.map((racer) => (
              <li key={racer.player_id} data-rank={racer.rank}>
                <bdi>{displayName(racer)}</bdi> <small>{timeOf(racer)}</small> <b>{racer.rank}</b>
              </li>
            ))}
          </ol>
        )}
        {race.ended_by_host && !view.isHost && <p className="own-place">{hostText().ended}</p>}
        {me?.rank && me.rank > STEPS && <p className="own-place">{t.yourPlace(t.place(me.rank))}</p>}
        <p role="status" className="too-late">
          {tooLate.length > 0 && t.arrivedLate(tooLate.join(", "))}
        </p>
        <div className="summary">
          {word ?? (
            <div className="meaning">
              <p className="word-alone">
                {t.wordWas} <b dir="auto" translate="no">{race.secret}</b>
              </p>
            </div>
          )}
        </div>
        {isNextGone && !mayAsk && <p role="status">{t.rematchGone}</p>}
        <RequestStatus of={{ ...mutation, errorMessage: refusal || errorMessage }} />
        <div className="next">
          {children}
          {mayAsk && race.spectator && !race.chosen && (
            <button className="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
              {hostText().word.next}
            </button>
          )}
          {mayAsk && (
            <button className="button primary" onClick={race.spectator && race.chosen ? () => setChoosing(true) : rematch}>
              {next && !race.spectator ? t.joinRematch : t.rematch}
            </button>
          )}
          {!mayAsk && next && (
            <button className="button primary" onClick={watchRematch}>
              {t.seeRematch}
            </button>
          )}
        </div>
      </div>
      <ul className="boards" aria-label={t.boards} tabIndex={0}>
        {racers.map((racer) => (
          <RacerCard key={racer.player_id} racer={racer} view={view} direction={direction} rows={rowsUsed} />
        ))}
      </ul>
      {isChoosing && <NextWordDialog race={race} onOpenRace={onOpenRace} onClose={() => setChoosing(false)} />}
    </div>
  );
}
