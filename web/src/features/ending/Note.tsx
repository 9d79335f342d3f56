import type { Game } from "@fivesix/client";
import { Icon } from "../../ui/Icon";
import { text } from "messages:game/ending";
import "./note.css";

/** What the puzzle's author has to say once the game is over. */
export function Note({ game: { note, link } }: { game: Game }) {
  if (!note && !link) return null;
  return (
    <div className="authors-note">
      {/* It takes the focus, so that a keyboard can scroll a long one. */}
      <p dir="auto" tabIndex={0}>{note ?? link?.split("/")[2]}</p>
      {link && (
        <a className="more" href={link} target="_blank" rel="noopener noreferrer">
          {text().readMore}
          <Icon name="onward" />
        </a>
      )}
    </div>
  );
}
