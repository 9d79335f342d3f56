import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./components/App";
import { Play } from "./game/play";
import { receiveToken, takeLinkedToken } from "./player/move";
import { getNews, subscribeToNews } from "./player/news";
import { applyAppearance, loadSettings } from "./settings";
import { text } from "./text";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/dialog.css";
import "./styles/panels.css";
import "./styles/solver.css";

document.documentElement.lang = text.code;

const settings = loadSettings();
applyAppearance(settings);

const play = new Play();
const open = () => play.open(location.search, loadSettings());

// A dialog may be the first to learn that the player is gone, and the board's game with them.
subscribeToNews(() => {
  if (getNews().banner === "lost" && !play.getState().busy) play.reopen();
});

async function followMoveLink(token: string) {
  if (await receiveToken(token, play.showTrouble)) play.forget();
  open();
}

const linkedToken = takeLinkedToken();
if (linkedToken === null) open();
else void followMoveLink(linkedToken);

// A link pasted into an open tab changes only the fragment, and loads nothing.
addEventListener("hashchange", () => {
  const token = takeLinkedToken();
  if (token !== null) void followMoveLink(token);
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App play={play} initialSettings={settings} />
  </StrictMode>,
);
