import { useSyncExternalStore } from "react";
import { becomePlayer } from "../player/move";
import { announce, getNews, subscribeToNews } from "../player/news";
import { text } from "../text";
import { Confirm } from "./Dialog";
import { clickWithoutFocus } from "./usePhysicalKeys";

export function PlayerNews({ onSwitch }: { onSwitch: () => void }) {
  const { banner, newcomer } = useSyncExternalStore(subscribeToNews, getNews);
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
