import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { useUnreadNews } from "./news";
import { PlayerMenu } from "./PlayerMenu";
import { SignedOutDialog } from "./SignedOutDialog";
import "./playerDialog.css";

export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const signedOut = useUnreadNews() === "refused";
  useCloseOnSwitch(onClose);
  // Since the sign-out the board may have made a new player, whom the menu would pass off as the old one.
  return signedOut ? <SignedOutDialog onClose={onClose} /> : <PlayerMenu onClose={onClose} />;
}
