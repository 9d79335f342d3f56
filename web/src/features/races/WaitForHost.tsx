import { useEffect, useState } from "react";
import { text } from "messages:game/races";

const HOST_TIMEOUT_MS = 60_000;

/** The server cannot tell a host who has closed the tab from one who is slow, so a long wait ends in the offer of another race. */
export function WaitForHost({ onNewRace }: { onNewRace: () => void }) {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), HOST_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, []);

  const t = text().lobby;
  if (!isOverdue) return <p className="hint">{t.waiting}</p>;
  return (
    <button className="way-out" aria-haspopup="dialog" onClick={onNewRace}>
      <span className="hint">{t.stillWaiting}</span> <b>{text().gone.action}</b>
    </button>
  );
}
