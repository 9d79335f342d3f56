// The shared styles come first, so that the page's own styles can override them.
import "../ui/theme.css";
import "../ui/base.css";
import "../ui/buttons.css";
import "../ui/list.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { startWithText } from "../text";
import { startWithFallbacks } from "../ui/olderBrowsers";
import { EditorPage } from "./EditorPage";
import { restoreTextLanguage } from "./textLanguage";

restoreTextLanguage();

const render = () =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <EditorPage />
    </StrictMode>,
  );
startWithFallbacks(() => startWithText(render));
