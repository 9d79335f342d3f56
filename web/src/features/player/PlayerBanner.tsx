import { clickWithoutFocus } from "@fivesix/react";
import { useSyncExternalStore } from "react";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { IconButton } from "../../ui/Icon";
import { closeUnreadBanner, notifications, notify, useUnreadBanner } from "./notifications";
import { QuestionDialog } from "./QuestionDialog";
import { text } from "messages:game/playerBanner";
import "./playerBanner.css";

/** The banner for a sign-in or sign-out, and the confirmation that a sign-in link may need. */
export function PlayerBanner({ onSignIn }: { onSignIn: () => void }) {
  const { banner, question } = useSyncExternalStore(notifications.subscribe, notifications.get);
  const unread = useUnreadBanner();
  const shown = banner ?? unread;
  const forgotten = shown === "refused" && isEphemeral;

  return (
    <div className="player-news">
      <div aria-live="polite">
        {shown && (
          <div className="banner" onMouseDown={clickWithoutFocus}>
            <p>{forgotten ? common().forgotten : text().news[shown]}</p>
            {shown === "refused" && !forgotten && (
              <button className="button primary" onClick={onSignIn}>
                {text().signIn}
              </button>
            )}
            <IconButton icon="close" label={common().dismiss} onClick={banner ? () => notify({ banner: null }) : closeUnreadBanner} />
          </div>
        )}
      </div>
      {question && <QuestionDialog question={question} onClose={() => notify({ question: null })} />}
    </div>
  );
}
