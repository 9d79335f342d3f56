import { useUnreadSignOut } from "../../ui/playerQueries";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { PlayerMenu } from "./PlayerMenu";
import { SignedOutDialog } from "./SignedOutDialog";
import "./playerDialog.css";

export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const signedOut = useUnreadSignOut() === "refused";
  useCloseOnPlayerChange(onClose);
  // The page may have created a new player since the sign-out. The menu would make that look like the old one.
  return signedOut ? <SignedOutDialog onClose={onClose} /> : <PlayerMenu onClose={onClose} />;
}
