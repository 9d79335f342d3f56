import type { Labels } from "@fivesix/react";
import { spokenLetter } from "../../text/common";
import { text } from "./text";

/** What the board and the keyboard say, in the page's language. */
export const labels = (): Labels => ({ ...text().labels, letter: spokenLetter });
