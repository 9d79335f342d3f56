// Keeps the board with whichever player this browser is. Any request, a sign-in link or another tab may change that.

import { onPlayerChange, savedPlayer } from "../api/token";
import type { Play } from "../features/game/play/runner";
import { forgetPlay } from "../features/game/play/saved";
import { followSignInLinks } from "../features/player/signInLinks";
import { currentSettings } from "../features/settings/settings";
import { navigate } from "../ui/history";
import { sourceInAddress } from "./address";

/** Opens the first board, and another whenever the player changes. */
export function followPlayer(play: Play, openAddress: () => void) {
  let hadPlayer = Boolean(savedPlayer().token);

  onPlayerChange((change) => {
    const isFirstPlayer = change === "made" && !hadPlayer;
    hadPlayer = Boolean(savedPlayer().token);
    if (isFirstPlayer) return;

    forgetPlay();
    if (!play.getState().opened) return;
    if (change === "refused") return play.dispatch({ type: "playerLost" });
    if (sourceInAddress().kind !== "game") return openAddress();
    // A puzzle is there for any player, but a game was the old one's.
    navigate(location.pathname, "replace");
    play.dispatch({ type: "open", source: { kind: "frontPage" }, rules: currentSettings.get() });
  });

  followSignInLinks({ open: openAddress, onTrouble: (trouble) => play.dispatch({ type: "trouble", trouble }) });
}
