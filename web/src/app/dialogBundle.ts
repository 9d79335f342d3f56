// What the board does not need at the start. Only Lazy.tsx may import this file, and only dynamically.
// The parts share one script because each is small, and every further request is one more that a bad network can lose.

export { ChallengeNote } from "../features/challenges/ChallengeNote";
export { GroupsDialog } from "../features/groups/GroupsDialog";
export { PlayerNews } from "../features/player/PlayerNews";
export { BackToRace } from "../features/races/BackToRace";
export { DialogHost } from "./DialogHost";
export { Ending } from "./Ending";
export { RaceScreen } from "./RaceScreen";
