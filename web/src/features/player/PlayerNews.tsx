import { useSyncExternalStore } from "react";
import { common } from "../../text/common";
import { Confirm } from "../../ui/Dialog";
import { clickWithoutFocus } from "../../ui/focus";
import { becomePlayer } from "./moveLink";
import { announce, news } from "./news";
import { text } from "./text";
import "./player.css";

export function PlayerNews({ onSwitch }: { onSwitch: () => void }) {
  const { banner, newcomer } = useSyncExternalStore(news.subscribe, news.get);
  const words = text();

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
              {common().dismiss}
            </button>
          </div>
        )}
      </div>
      {newcomer && (
        <Confirm
          title={words.switch}
          action={words.switch}
          cancel={common().cancel}
          onConfirm={() => switchTo(newcomer.token)}
          onClose={() => announce({ newcomer: null })}
        >
          {words.linkIsFor} <bdi>{newcomer.name || common().anonymous}</bdi>. {words.switchBody}
        </Confirm>
      )}
    </>
  );
}
