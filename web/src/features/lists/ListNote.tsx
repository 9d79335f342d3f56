import type { ReactNode } from "react";
import { common } from "../../text/common";
import "./listNote.css";

/** Stands above every board of a player's list, so that nobody guesses without being told who sees it. */
export function ListNote({ progress }: { progress: ReactNode }) {
  return (
    <div className="list-note">
      {progress && <p className="list-progress">{progress}</p>}
      <p>{common().seenByAuthor}</p>
    </div>
  );
}
