import { useSyncExternalStore } from "react";
import { text } from "../../text";
import { Confirm } from "../../ui/Dialog";
import { clickWithoutFocus } from "../../ui/focus";
import { becomePlayer } from "./moveLink";
import { announce, news } from "./news";
import "./player.css";

export function PlayerNews({ onSwitch }: { onSwitch: () => void }) {
  const { banner, newcomer } = useSyncExternalStore(news.subscribe, news.get);
  const words = text.player;

  function switchTo(token: string) {
    becomePlayer(token);
    onSwitch();
  }

  return (
    <>
      <div aria-live="polite">
        {banner && (
          <div className="banner">
            <p>{words.news[banner]}</p>
            <button className="button" onMouseDown={clickWithoutFocus} onClick={() => announce({ banner: null })}>
              {text.dismiss}
            </button>
          </div>
        )}
      </div>
      {newcomer && (
        <Confirm
          title={words.switch}
          action={words.switch}
          cancel={text.cancel}
          onConfirm={() => switchTo(newcomer.token)}
          onClose={() => announce({ newcomer: null })}
        >
          {words.linkIsFor} <bdi>{newcomer.name || words.anonymous}</bdi>. {words.switchBody}
        </Confirm>
      )}
    </>
  );
}
