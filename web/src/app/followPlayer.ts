// Keeps the board with whichever player this browser is. Any request, a sign-in link or another tab may change that.

import { onPlayerChange, savedPlayer } from "../api/token";
import { forgetReleasedList } from "../features/challenges/releasedList";
import type { Play } from "../features/game/play/runner";
import { forgetPlay } from "../features/game/play/saved";
import type { Source } from "../features/game/play/state";
import { followSignInLinks } from "../features/player/signInLinks";
import { currentSettings } from "../features/settings/settings";
import { navigate } from "../ui/history";
import { sourceInAddress } from "./address";

/** Opens the first board, and another whenever the player changes. */
export function followPlayer(play: Play) {
  const open = (source: Source) => play.dispatch({ type: "open", source, rules: currentSettings.get() });
  let hadPlayer = Boolean(savedPlayer().token);

  onPlayerChange((change) => {
    const isFirstPlayer = change === "made" && !hadPlayer;
    hadPlayer = Boolean(savedPlayer().token);
    if (isFirstPlayer) return;

    forgetReleasedList();
    const { opened, phase } = play.getState();
    // If a request is on its way when the device is refused, its own reply will show whether the game is gone too.
    if (change === "refused" && phase.name !== "idle") return;
    forgetPlay();
    if (!opened) return;
    // A puzzle is there for any player, but a game was the old one's. Nor is practice resumed, as that would make a player.
    const source = sourceInAddress();
    if (source.kind === "game") navigate(location.pathname, "replace");
    open(source.kind === "game" ? { kind: "frontPage" } : source);
  });

  followSignInLinks({ open: () => open(sourceInAddress()), onTrouble: (trouble) => play.dispatch({ type: "trouble", trouble }) });
}
