import { createStore } from "@fivesix/client";
import { useSyncExternalStore } from "react";
import { attemptsFor } from "../../../lib/boards";

/** A tile and its gap, in pixels, below which letters are hard to read. */
const MIN_CELL = { width: 22, height: 23 };
/** About what the header, the status line and the keyboard take of an upright screen. */
const CHROME_HEIGHT = 385;
/** The same on a phone in landscape, where the boards have the left of the screen. */
const LANDSCAPE = { maxHeight: 544, chromeHeight: 55, share: 0.45 };

// Reading the window's size forces a layout, so it is not done at each render.
const measure = () => ({ width: document.documentElement.clientWidth, height: document.documentElement.clientHeight });
const screenSize = createStore(measure());
addEventListener("resize", () => screenSize.set(measure()));

/** Decides how many boards stand side by side on a screen, and whether they fit on it whole. */
function arrange(count: number, wordLength: number, screenWidth: number, screenHeight: number) {
  const isLandscape = screenWidth > screenHeight && screenHeight < LANDSCAPE.maxHeight;
  const width = isLandscape ? screenWidth * LANDSCAPE.share : screenWidth;
  const height = screenHeight - (isLandscape ? LANDSCAPE.chromeHeight : CHROME_HEIGHT);
  const fitsAcross = (across: number, cell: number) => across <= count && across * wordLength * cell <= width;
  const across = fitsAcross(4, MIN_CELL.width * 1.5) ? 4 : fitsAcross(2, MIN_CELL.width) ? 2 : 1;
  const down = Math.ceil(count / across);
  return { across, down, isCompact: down > 1 && down * attemptsFor(count) * MIN_CELL.height > height };
}

export function useArrangement(count: number, wordLength: number) {
  const { width, height } = useSyncExternalStore(screenSize.subscribe, screenSize.get);
  return arrange(count, wordLength, width, height);
}
