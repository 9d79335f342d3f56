// The dialogs that the board does not need. Only LazyDialog.tsx may import this file, and only dynamically.
// They share one bundle because each is tiny, and every further request is one more that a bad network can lose.

export { ChallengeDialog } from "../features/challenges/ChallengeDialog";
export { ArchiveDialog } from "../features/daily/ArchiveDialog";
export { HelpDialog } from "../features/help/HelpDialog";
export { ReviewDialog } from "../features/hints/ReviewDialog";
export { NamePrompt } from "../features/player/NamePrompt";
export { PlayerDialog } from "../features/player/PlayerDialog";
export { SignInDialog } from "../features/player/SignInDialog";
export { ResultsDialog } from "../features/results/ResultsDialog";
export { SettingsDialog } from "../features/settings/SettingsDialog";
export { PastGamesDialog } from "../features/statistics/PastGamesDialog";
export { StatisticsDialog } from "../features/statistics/StatisticsDialog";
