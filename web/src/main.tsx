// The shared styles come first, so that a feature's own styles can override them.
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/buttons.css";
import "./ui/list.css";

import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { sourceInAddress } from "./app/address";
import { App } from "./app/App";
import { followPlayer } from "./app/followPlayer";
import { keepBarsInTheme, keepPageOffline } from "./app/installation";
import { keepBoardCurrent } from "./app/keepBoardCurrent";
import { keepTextInStep, pickLinkedList } from "./app/languages";
import { migrateStorage } from "./app/migrateStorage";
import { followInviteLinks } from "./app/shownGroup";
import { createPlay } from "./features/game/play/runner";
import { currentSettings, keepAppearanceInStep } from "./features/settings/settings";
import { onNavigate } from "./ui/history";

migrateStorage();
keepAppearanceInStep();
keepBarsInTheme();

const play = createPlay();
keepTextInStep(play);
pickLinkedList(play);
keepBoardCurrent(play);

const openAddress = () => play.dispatch({ type: "open", source: sourceInAddress(), rules: currentSettings.get() });
onNavigate(openAddress);
followPlayer(play, openAddress);
followInviteLinks();

addEventListener("load", keepPageOffline);

// Drawing at once means that the page hears keys from the moment it has loaded.
flushSync(() =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <App play={play} />
    </StrictMode>,
  ),
);
