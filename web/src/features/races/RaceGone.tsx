import { text } from "./text";

export function RaceGone({ onNewRace }: { onNewRace: () => void }) {
  const { title, body, action } = text().gone;
  return (
    <div className="missing">
      <div role="alert">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
      <button className="button primary" onClick={onNewRace}>
        {action}
      </button>
    </div>
  );
}
