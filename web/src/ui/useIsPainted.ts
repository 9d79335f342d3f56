import { createStore } from "@fivesix/client";
import { useSyncExternalStore } from "react";

const painted = createStore(false);

// A task that follows a frame's callback runs once that frame has been drawn. A hidden tab draws none.
const markPainted = () => setTimeout(() => painted.set(true));
if (document.hidden) markPainted();
else requestAnimationFrame(markPainted);

/** False until the page's first frame is on the screen. What is slow and not needed for typing waits for it. */
export const useIsPainted = () => useSyncExternalStore(painted.subscribe, painted.get);
