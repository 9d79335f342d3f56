import type { Catalog } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import { isPlayerList } from "../../lib/playerLists";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { useOwnLists } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { LanguageName } from "../game/LanguageName";
import type { Rules } from "../game/rules";
import { ListDialog } from "./ListDialog";
import { ListFormDialog } from "./ListFormDialog";
import { text } from "messages:game/lists";
import "./lists.css";

interface Props {
  rules: Rules;
  /** Null until the catalog has loaded. */
  catalog: Catalog | null;
  onPlay: (code: string) => void;
  onRace: (id: string) => void;
  onClose: () => void;
}

/** The lists that the player has made, and those of other people's that they have played. */
export function ListsDialog({ rules, catalog, onPlay, onRace, onClose }: Props) {
  const own = useOwnLists();
  const statistics = useQuery(["playedLanguages"], (call) => ifPlayer(() => client.listStatistics({}, call), call));
  const [isMaking, setIsMaking] = useState(false);
  const [shown, setShown] = useState<string>();
  useCloseOnPlayerChange(onClose);
  const t = text();
  const isOthers = (code: string) => isPlayerList(code) && own.value?.every((list) => list.code !== code);
  const played = statistics.value?.languages.map(({ language }) => language).filter(isOthers) ?? [];

  function showMade(code: string) {
    setIsMaking(false);
    setShown(code);
  }

  return (
    <Dialog title={common().titles.lists} onClose={onClose}>
      <p>{t.about}</p>
      <button className="button primary" disabled={!catalog} onClick={() => setIsMaking(true)}>
        {t.new}
      </button>
      <EphemeralNote />
      {own.value && own.value.length > 0 && (
        <ul className="list" aria-label={t.yours}>
          {own.value.map(({ code, name, word_count }) => (
            <li key={code}>
              <button onClick={() => setShown(code)}>
                <span>
                  <bdi>{name}</bdi>
                </span>{" "}
                <small>{t.words(word_count)}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      {played.length > 0 && (
        <section>
          <h3>{t.played}</h3>
          <ul className="list">
            {played.map((code) => (
              <li key={code}>
                <button onClick={() => onPlay(code)}>
                  <LanguageName code={code} catalog={catalog} />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <RequestStatus of={own} />
      {isMaking && catalog && <ListFormDialog rules={rules} catalog={catalog} onSaved={showMade} onClose={() => setIsMaking(false)} />}
      {shown && catalog && <ListDialog code={shown} rules={rules} catalog={catalog} onPlay={() => onPlay(shown)} onRace={onRace} onClose={() => setShown(undefined)} />}
    </Dialog>
  );
}
