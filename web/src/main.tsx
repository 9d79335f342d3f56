// The shared styles come first, so that a feature's own styles can override them.
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/buttons.css";
import "./ui/list.css";

import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { onSignOut } from "./api/token";
import { sourceInAddress } from "./app/address";
import { App } from "./app/App";
import { keepBarsInTheme, keepPageOffline } from "./app/installation";
import { keepBoardCurrent } from "./app/keepBoardCurrent";
import { keepTextInStep, pickLinkedList } from "./app/languages";
import { loadDialogs } from "./app/LazyDialog";
import { forgetChallenges } from "./features/challenges/savedChallenges";
import { createPlay } from "./features/game/play/runner";
import { forgetPlay } from "./features/game/play/saved";
import { receiveToken, takeLinkedToken } from "./features/player/moveLink";
import { announce } from "./features/player/news";
import { currentSettings, keepAppearanceInStep } from "./features/settings/settings";
import { onNavigate } from "./ui/history";

keepAppearanceInStep();
keepBarsInTheme();

const play = createPlay();
keepTextInStep(play);
pickLinkedList(play);
keepBoardCurrent(play);

const openAddress = () => play.dispatch({ type: "open", source: sourceInAddress(), rules: currentSettings.get() });
onNavigate(openAddress);

// Any request, even a dialog's, may be the first to learn that the server no longer knows the player.
onSignOut((reason) => {
  forgetChallenges();
  forgetPlay();
  if (reason !== "refused") return;
  announce({ banner: "lost" });
  play.dispatch({ type: "playerLost" });
});

async function followMoveLink(token: string) {
  const taken = await receiveToken(token, (trouble) => play.dispatch({ type: "trouble", trouble }));
  if (taken) forgetPlay();
  openAddress();
}

const linkedToken = takeLinkedToken();
if (linkedToken === null) openAddress();
else void followMoveLink(linkedToken);

// Pasting such a link into an open tab changes only the fragment, so the page is not loaded again.
addEventListener("hashchange", () => {
  const token = takeLinkedToken();
  if (token !== null) void followMoveLink(token);
});

// The board does not wait for the dialogs' code. It is fetched before it is needed, so that dialogs open offline too.
addEventListener("load", () => void loadDialogs());
addEventListener("load", keepPageOffline);

// Drawing at once means that the page hears keys from the moment it has loaded.
flushSync(() =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <App play={play} />
    </StrictMode>,
  ),
);
