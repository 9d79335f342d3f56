import type { Flag } from "./proposals";
import { text } from "messages:editor/dailies";
import "./flags.css";

export function Flags({ flags }: { flags: Flag[] }) {
  return (
    <div className="flags">
      {flags.map(({ kind, reason }) => (
        <p key={reason}>
          <b className={kind === "unusable" || kind === "inPlay" ? "grave" : "present"}>{text().flags[kind]}</b> {reason}
        </p>
      ))}
    </div>
  );
}
