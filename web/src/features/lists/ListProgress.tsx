import type { Game } from "@fivesix/client";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import { useQuery } from "../../ui/serverState";
import { text } from "messages:game/listPlay";

/** How far a pupil is through the list. It is read again when a game ends. */
export function ListProgress({ game: { id, language: code, status } }: { game: Game }) {
  const progress = useQuery(["listProgress", id, status], (call) => ifPlayer(() => client.getListProgress({ code }, call), call)).value;
  if (!progress) return null;
  const { word_count, played, won } = progress;
  if (played >= word_count) return text().done({ won, count: word_count });
  return (
    <>
      <progress aria-hidden="true" max={word_count} value={played} />
      {status === "incomplete" ? text().word({ number: played + 1, count: word_count }) : text().played({ played, count: word_count })}
    </>
  );
}
