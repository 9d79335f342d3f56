import { localDate, type Catalog, type Puzzle } from "@fivesix/client";
import { shortDate } from "../../text/formats";
import { languageName } from "../game/rules";
import { text } from "messages:game/challenges";

interface Props {
  puzzles: Puzzle[];
  catalog: Catalog | null;
  onChoose: (challenge: Puzzle) => void;
  /** Unset if there are no more. */
  onMore?: () => void;
}

/** The challenges that the player has made, on any device. */
export function ChallengeList({ puzzles, catalog, onChoose, onMore }: Props) {
  const t = text();
  if (puzzles.length === 0) return null;
  return (
    <section className="challenges">
      <h3>{t.yours}</h3>
      <ul className="list">
        {puzzles.map((challenge) => (
          <li key={challenge.id}>
            <button onClick={() => onChoose(challenge)}>
              <span>
                <bdi translate="no">{challenge.secret ?? t.drawn}</bdi>{" "}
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
      {onMore && (
        <button className="button" onClick={onMore}>
          {t.more}
        </button>
      )}
    </section>
  );
}
