import type { Play, PlayState } from "@fivesix/client";

/** Whether two states differ only in the letters of a row that has some. */
function isOnlyTyping(before: PlayState, after: PlayState) {
  const factsOf = ({ input: { typed, ...queued }, ...others }: PlayState) => Object.values({ ...others, ...queued, hasTyped: typed.length > 0 });
  const earlier = factsOf(before);
  return factsOf(after).every((fact, index) => fact === earlier[index]);
}

/** The board as all but its rows see it. Its `typed` may be out of date, so that a key press renders nothing else again. */
export function withoutTyping(play: Play): Play {
  let shown = play.getState();
  return { ...play, getState: () => (shown = isOnlyTyping(shown, play.getState()) ? shown : play.getState()) };
}
