import { findLanguage, type Direction, type Game, type Race } from "@fivesix/client";
import { useRaceView, type RaceView } from "@fivesix/react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { RaceSelection } from "../features/game/selection";
import { ShareButton } from "../features/game/ShareButton";
import { ReviewDialog } from "../features/hints/ReviewDialog";
import { Meaning } from "../features/meaning/Meaning";
import { forgetUnfinishedRace, useTrackUnfinishedRace } from "../features/races/BackToRace";
import { Boards } from "../features/races/Boards";
import { Lobby } from "../features/races/Lobby";
import { Podium } from "../features/races/Podium";
import { RaceAnnouncer } from "../features/races/RaceAnnouncer";
import { RaceGone } from "../features/races/RaceGone";
import { RaceOverlay } from "../features/races/RaceOverlay";
import { Rivals } from "../features/races/Rivals";
import { raceShareText } from "../features/races/shareText";
import { describeOutcome, withDistinctNames } from "../features/races/standings";
import { useLeaveOnUnmount } from "../features/races/useLeaveOnUnmount";
import { usePodiumDelay } from "../features/races/usePodiumDelay";
import { Waiting } from "../features/races/Waiting";
import { common } from "../text/common";
import { describeProblem, describeRetry } from "../text/problems";
import { recoverFocus } from "../ui/focus";
import { RequestStatus } from "../ui/RequestStatus";
import { selection } from "./board";
import { PlayArea } from "./PlayArea";
import { useRacersGame } from "./useRacersGame";
import type { Shell } from "./useShell";
import "../features/races/race.css";

interface Props {
  selected: RaceSelection;
  shell: Shell;
  playerBanner: ReactNode;
  /** The normal game screen, shown if the race is gone but the player's game still exists. */
  ordinaryGame: ReactNode;
  /** Called when the countdown starts, if this player is racing. */
  onCountdown: () => void;
  onNewRace: () => void;
}

/** A lost game is read again for its words, but the race has them at once. */
const withSecretsOf = ({ secret, secrets }: Race, game: Game): Game => ({ ...game, secret, boards: game.boards?.map((board, index) => ({ ...board, secret: secrets?.[index] ?? null })) });

/** Picks the screen for the race's stage, and keeps the racer's own game on the board. */
export function RaceScreen({ selected, shell, playerBanner, ordinaryGame, onCountdown, onNewRace }: Props) {
  const { view: received, error, retryReason, applyReply } = useRaceView(selected.id);
  const view = received && withDistinctNames(received);
  const errorMessage = error ? describeProblem(error) : retryReason ? describeRetry(retryReason) : "";
  const { state, settings, main, open } = shell;
  const game = state.board.kind === "game" ? state.board.game : null;
  const [watching, setWatching] = useState(false);
  const isPodiumDelayed = usePodiumDelay(view);
  const markLeaving = useLeaveOnUnmount(view, selection.get);
  const isOver = view?.stage === "finished" && !isPodiumDelayed;
  const isOnBoard = useRacersGame(selected, view);
  useTrackUnfinishedRace(view);
  const isGone = error?.code === "race_not_found";
  useEffect(() => void (isGone && forgetUnfinishedRace()), [isGone]);

  const isRacer = Boolean(view?.me);
  const isAboutToRace = isRacer && view?.stage === "countdown";
  const reportCountdown = useEffectEvent(onCountdown);
  useEffect(() => {
    if (isAboutToRace) reportCountdown();
  }, [isAboutToRace]);
  useEffect(() => recoverFocus(main.current), [main, view?.stage, isRacer, watching, isOver, isOnBoard]);

  function leave() {
    markLeaving();
    forgetUnfinishedRace();
    open({ kind: "daily" });
  }

  const layout = (content: ReactNode) => (
    <main ref={main} className="race" tabIndex={-1}>
      <div className="notes">{playerBanner}</div>
      {content}
    </main>
  );

  function screenOf(view: RaceView) {
    const { race, stage, me } = view;
    const direction = findLanguage(race.language, state.catalog)?.direction ?? "ltr";
    if (stage === "lobby")
      return layout(<Lobby view={view} catalog={state.catalog} errorMessage={errorMessage} onReply={applyReply} onLeave={leave} onNewRace={onNewRace} />);
    if (isOver) {
      const ownGame = me && game && game.status !== "incomplete" ? withSecretsOf(race, game) : null;
      return layout(
        <Podium
          view={view}
          direction={direction}
          word={ownGame && <Meaning game={ownGame} />}
          tooLate={me && game ? state.notPlayed : []}
          errorMessage={errorMessage}
          onOpenRace={(id) => open({ kind: "race", id })}
        >
          {ownGame && <AfterRace view={view} game={ownGame} direction={direction} highContrast={settings.highContrast} />}
        </Podium>,
      );
    }
    if (!me || watching) return layout(<Boards view={view} direction={direction} errorMessage={errorMessage} onBack={me && (() => setWatching(false))} />);
    // Until the racer's game is opened, the board would say that it is gone.
    if (!isOnBoard) return layout(null);
    return (
      <PlayArea
        shell={shell}
        notes={<Rivals view={view} direction={direction} errorMessage={errorMessage} />}
        overlay={<RaceOverlay view={view} />}
        locked={stage !== "racing"}
        outcome={game ? describeOutcome(game, me) : undefined}
        ending={({ hidden }) => <Waiting view={view} hidden={hidden} onWatch={() => setWatching(true)} />}
      />
    );
  }

  if (isGone) return game ? ordinaryGame : layout(<RaceGone onNewRace={onNewRace} />);
  if (view?.race.removed) return layout(<RaceGone isRemoved onNewRace={onNewRace} />);
  return (
    <>
      {view ? screenOf(view) : layout(<RequestStatus of={{ isPending: true, errorMessage }} />)}
      <RaceAnnouncer view={view} />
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
