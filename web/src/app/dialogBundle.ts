// The lazy-loaded chunk. Only Lazy.tsx may import this file, and only dynamically.
// It is one chunk because each part is small, and every extra request can fail on a bad network.

export { ChallengeNote } from "../features/challenges/ChallengeNote";
export { GroupsDialog } from "../features/groups/GroupsDialog";
export { ListProgress } from "../features/lists/ListProgress";
export { NameCard } from "../features/lists/NameCard";
export { PlayerBanner } from "../features/player/PlayerBanner";
export { RecoveryOffer } from "../features/player/RecoveryOffer";
export { BackToRace } from "../features/races/BackToRace";
export { DialogHost } from "./DialogHost";
export { Ending } from "./Ending";
export { RaceScreen } from "./RaceScreen";
