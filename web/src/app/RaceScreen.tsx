import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { Direction, Game } from "../api/types";
import type { RaceSource } from "../features/game/play/state";
import { languageNamed } from "../features/game/rules";
import { ShareButton } from "../features/game/ShareButton";
import { ReviewDialog } from "../features/hints/ReviewDialog";
import { Meaning } from "../features/meaning/Meaning";
import { useWayBack } from "../features/races/BackToRace";
import { Boards } from "../features/races/Boards";
import { Cue } from "../features/races/Cue";
import { Lobby } from "../features/races/Lobby";
import { Podium } from "../features/races/Podium";
import { RaceGone } from "../features/races/RaceGone";
import { RaceNews } from "../features/races/RaceNews";
import { Rivals } from "../features/races/Rivals";
import { raceShareText } from "../features/races/shareText";
import { describeOutcome } from "../features/races/standings";
import { useLastLook } from "../features/races/useLastLook";
import { useLeaving } from "../features/races/useLeaving";
import { useRace, type RaceView } from "../features/races/useRace";
import { Waiting } from "../features/races/Waiting";
import { common } from "../text/common";
import { recoverFocus } from "../ui/focus";
import { Progress } from "../ui/Progress";
import { PlayArea } from "./PlayArea";
import { useRacersGame } from "./useRacersGame";
import type { Shell } from "./useShell";
import "../features/races/race.css";

interface Props {
  source: RaceSource;
  shell: Shell;
  playerNews: ReactNode;
  /** The racer's game as any other is shown, in case it outlives its race. */
  ordinaryGame: ReactNode;
  /** Is called when the race that this player is in is about to start. */
  onCountdown: () => void;
  onNewRace: () => void;
}

/** Shows whichever part of a race is due, and keeps the racer's own game on the board. */
export function RaceScreen({ source, shell, playerNews, ordinaryGame, onCountdown, onNewRace }: Props) {
  const { view, isGone, fault, noteReply } = useRace(source.id);
  const { state, settings, main, open } = shell;
  const game = state.board.kind === "game" ? state.board.game : null;
  const [watching, setWatching] = useState(false);
  const lastLook = useLastLook(view);
  const meanToLeave = useLeaving(view, shell.currentSource);
  const isOver = view?.stage === "finished" && !lastLook;
  const isOnBoard = useRacersGame(shell, source, view, isOver);
  useWayBack(view);

  const isRacer = Boolean(view?.me);
  const isAboutToRace = isRacer && view?.stage === "countdown";
  const reportCountdown = useEffectEvent(onCountdown);
  useEffect(() => {
    if (isAboutToRace) reportCountdown();
  }, [isAboutToRace]);
  useEffect(() => recoverFocus(main.current), [main, view?.stage, isRacer, watching, isOver, isOnBoard]);

  function leave() {
    meanToLeave();
    open({ kind: "daily" });
  }

  const frame = (content: ReactNode) => (
    <main ref={main} className="race" tabIndex={-1}>
      <div className="notes">{playerNews}</div>
      {content}
    </main>
  );

  function screenOf(view: RaceView) {
    const { race, stage, me } = view;
    const direction = languageNamed(race.language, state.offer)?.direction ?? "ltr";
    if (stage === "lobby") return frame(<Lobby view={view} offer={state.offer} fault={fault} onReply={noteReply} onLeave={leave} onNewRace={onNewRace} />);
    if (isOver) {
      const ownGame = me && game && game.status !== "incomplete" ? { ...game, secret: race.secret } : null;
      return frame(
        <Podium view={view} direction={direction} word={ownGame && <Meaning game={ownGame} />} fault={fault} onOpenRace={(id) => open({ kind: "race", id })}>
          {ownGame && <AfterRace view={view} game={ownGame} direction={direction} highContrast={settings.highContrast} />}
        </Podium>,
      );
    }
    if (!me || watching) return frame(<Boards view={view} direction={direction} fault={fault} onBack={me && (() => setWatching(false))} />);
    // Until the racer's game is opened, the board would say that it is gone.
    if (!isOnBoard) return frame(null);
    return (
      <PlayArea
        shell={shell}
        notes={<Rivals view={view} direction={direction} fault={fault} />}
        overlay={<Cue view={view} />}
        locked={stage !== "racing"}
        outcome={game ? describeOutcome(game, me) : undefined}
        ending={({ hidden }) => <Waiting view={view} hidden={hidden} onWatch={() => setWatching(true)} />}
      />
    );
  }

  if (isGone) return game ? ordinaryGame : frame(<RaceGone onNewRace={onNewRace} />);
  return (
    <>
      {view ? screenOf(view) : frame(<Progress of={{ busy: true, fault }} />)}
      <RaceNews view={view} />
    </>
  );
}

/** What a racer can do with their own game once the race is over. */
function AfterRace({ view, game, direction, highContrast }: { view: RaceView; game: Game; direction: Direction; highContrast: boolean }) {
  const [reviewing, setReviewing] = useState(false);
  if (game.history.length === 0) return null;
  return (
    <>
      <button className="button" onClick={() => setReviewing(true)}>
        {common().titles.review}
      </button>
      <ShareButton message={raceShareText(view, game, direction, highContrast)} primary={false} />
      {reviewing && <ReviewDialog game={game} direction={direction} onClose={() => setReviewing(false)} />}
    </>
  );
}
