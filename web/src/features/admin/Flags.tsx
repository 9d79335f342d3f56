import type { Flag } from "./proposals";
import "./flags.css";

export function Flags({ flags, id }: { flags: Flag[]; id?: string }) {
  return (
    <div className="flags" id={id}>
      {flags.map(({ label, reason }) => (
        <p key={reason}>
          <b className={label === "Cannot be used" || label === "In play" ? "grave" : "present"}>{label}</b> {reason}
        </p>
      ))}
    </div>
  );
}
