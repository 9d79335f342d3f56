import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./components/App";
import { Play } from "./game/play";
import { applyAppearance, loadSettings } from "./settings";
import { text } from "./text";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/dialog.css";

document.documentElement.lang = text.code;

const settings = loadSettings();
applyAppearance(settings);

const play = new Play();
play.open(new URLSearchParams(location.search).get("game"), settings);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App play={play} initialSettings={settings} />
  </StrictMode>,
);
