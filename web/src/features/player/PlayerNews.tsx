import { useSyncExternalStore } from "react";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { clickWithoutFocus } from "../../ui/focus";
import { IconButton } from "../../ui/Icon";
import { announce, closeUnreadBanner, news, useUnreadBanner } from "./news";
import { SwitchQuestion } from "./SwitchQuestion";
import { text } from "./text";
import "./playerNews.css";

/** The banner that says who this device has become, and the question that a sign-in link may raise. */
export function PlayerNews({ onSignIn }: { onSignIn: () => void }) {
  const { banner, question } = useSyncExternalStore(news.subscribe, news.get);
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
            <IconButton icon="close" label={common().dismiss} onClick={banner ? () => announce({ banner: null }) : closeUnreadBanner} />
          </div>
        )}
      </div>
      {question && <SwitchQuestion question={question} onClose={() => announce({ question: null })} />}
    </div>
  );
}
