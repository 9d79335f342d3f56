import type { ChallengePage } from "../../api/challenges";
import type { Catalog, Puzzle } from "../../api/types";
import { localDate } from "../../lib/dates";
import { shortDate } from "../../text/formats";
import { languageName } from "../game/rules";
import { text } from "./dialogText";

interface Props {
  page: ChallengePage;
  catalog: Catalog | null;
  onChoose: (challenge: Puzzle) => void;
  onMore: () => void;
}

/** The challenges that the player has made, on any device. */
export function ChallengeList({ page, catalog, onChoose, onMore }: Props) {
  const t = text();
  if (page.puzzles.length === 0) return null;
  return (
    <section className="challenges">
      <h3>{t.yours}</h3>
      <ul className="list">
        {page.puzzles.map((challenge) => (
          <li key={challenge.id}>
            <button onClick={() => onChoose(challenge)}>
              <span>
                <bdi>{challenge.secret ?? t.drawn}</bdi>{" "}
                <small>
                  <bdi>{languageName(challenge.language, catalog)}</bdi>
                  {challenge.created_at && ` · ${shortDate(localDate(new Date(challenge.created_at)))}`}
                </small>
              </span>{" "}
              <small>{t.played(challenge.played ?? 0)}</small>
            </button>
          </li>
        ))}
      </ul>
      {page.next_cursor && (
        <button className="button" onClick={onMore}>
          {t.more}
        </button>
      )}
    </section>
  );
}
