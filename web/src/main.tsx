// The shared styles come first, so that a feature's own styles can override them.
import "@fivesix/react/styles.css";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/buttons.css";
import "./ui/list.css";

import { FivesixProvider } from "@fivesix/react";
import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { client, keepCookie, restorePlayer } from "./api/client";
import { App } from "./app/App";
import { startBoard } from "./app/board";
import { saveLanguageFromLink, syncTextLanguage } from "./app/languages";
import { migrateStorage } from "./app/migrateStorage";
import { registerServiceWorker, syncThemeColor } from "./app/pwa";
import { handleInviteLinks } from "./app/shownGroup";
import { syncAppearance } from "./features/settings/settings";
import { startWithText } from "./text";
import { startWithFallbacks } from "./ui/olderBrowsers";

migrateStorage();
// Begun now, so that it overlaps the request for the languages.
void restorePlayer();
syncAppearance();
syncThemeColor();

saveLanguageFromLink();
startBoard();
syncTextLanguage();
handleInviteLinks();

addEventListener("load", registerServiceWorker);
addEventListener("load", keepCookie);

const render = () =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <FivesixProvider client={client}>
        <App />
      </FivesixProvider>
    </StrictMode>,
  );
// Render synchronously, so that no key press is missed once the page has loaded.
startWithFallbacks(() => startWithText(() => flushSync(render)));
