import type { ChallengePage } from "../../api/challenges";
import type { Offer, Puzzle } from "../../api/types";
import { localDate } from "../../lib/dates";
import { shortDate } from "../../text/formats";
import { text } from "./dialogText";
import { languageName } from "./terms";

interface Props {
  page: ChallengePage;
  offer: Offer | null;
  onChoose: (challenge: Puzzle) => void;
  onMore: () => void;
}

/** The challenges that the player has made, on any device. */
export function ChallengeList({ page, offer, onChoose, onMore }: Props) {
  const words = text();
  if (page.puzzles.length === 0) return null;
  return (
    <section className="challenges">
      <h3>{words.yours}</h3>
      <ul className="list">
        {page.puzzles.map((challenge) => (
          <li key={challenge.id}>
            <button onClick={() => onChoose(challenge)}>
              <span>
                <bdi>{challenge.secret ?? words.drawn}</bdi>{" "}
                <small>
                  <bdi>{languageName(challenge.language, offer)}</bdi>
                  {challenge.created_at && ` · ${shortDate(localDate(new Date(challenge.created_at)))}`}
                </small>
              </span>{" "}
              <small>{words.played(challenge.played ?? 0)}</small>
            </button>
          </li>
        ))}
      </ul>
      {page.next_cursor && (
        <button className="button" onClick={onMore}>
          {words.more}
        </button>
      )}
    </section>
  );
}
