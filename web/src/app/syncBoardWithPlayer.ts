// Reopens the board when the player changes, which any request, a sign-in link or another tab can cause.

import { onPlayerChange, savedPlayer } from "../api/token";
import { clearSavedGames } from "../features/game/play/storage";
import type { PlayStore } from "../features/game/play/store";
import { handleSignInLinks } from "../features/player/signInLinks";
import { currentSettings } from "../features/settings/settings";
import { navigate } from "../ui/history";
import { sourceFromUrl } from "./url";

/** Opens the first board, and another whenever the player changes. */
export function syncBoardWithPlayer(play: PlayStore, openUrl: () => void) {
  let hadPlayer = Boolean(savedPlayer().token);

  onPlayerChange((change) => {
    const isFirstPlayer = change === "made" && !hadPlayer;
    hadPlayer = Boolean(savedPlayer().token);
    if (isFirstPlayer) return;

    clearSavedGames();
    if (!play.getState().opened) return;
    if (change === "refused") return play.dispatch({ type: "playerLost" });
    if (sourceFromUrl().kind !== "game") return openUrl();
    // The game in the URL belonged to the previous player, so go to the front page.
    navigate(location.pathname, "replace");
    play.dispatch({ type: "open", source: { kind: "frontPage" }, rules: currentSettings.get() });
  });

  handleSignInLinks({ open: openUrl, onRetry: (retryReason) => play.dispatch({ type: "retrying", retryReason }) });
}
