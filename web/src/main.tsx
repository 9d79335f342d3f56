// The shared styles come first, so that a feature's own styles can override them.
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/buttons.css";
import "./ui/list.css";

import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { saveLanguageFromLink, syncTextLanguage } from "./app/languages";
import { migrateStorage } from "./app/migrateStorage";
import { registerServiceWorker, syncThemeColor } from "./app/pwa";
import { handleInviteLinks } from "./app/shownGroup";
import { syncBoard } from "./app/syncBoard";
import { syncBoardWithPlayer } from "./app/syncBoardWithPlayer";
import { sourceFromUrl } from "./app/url";
import { createPlayStore } from "./features/game/play/store";
import { currentSettings, syncAppearance } from "./features/settings/settings";
import { onNavigate } from "./ui/history";

migrateStorage();
syncAppearance();
syncThemeColor();

const play = createPlayStore();
syncTextLanguage(play);
saveLanguageFromLink(play);
syncBoard(play);

const openUrl = () => play.dispatch({ type: "open", source: sourceFromUrl(), rules: currentSettings.get() });
onNavigate(openUrl);
syncBoardWithPlayer(play, openUrl);
handleInviteLinks();

addEventListener("load", registerServiceWorker);

// Render synchronously, so that no key press is missed once the page has loaded.
flushSync(() =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <App play={play} />
    </StrictMode>,
  ),
);
