import { basicsText } from "./basicsText";
import "./help.css";

/** What each colour of a tile means. */
export function Legend() {
  return (
    <ul className="legend">
      {Object.entries(basicsText().legend).map(([result, meaning]) => (
        <li key={result}>
          <span className={`tile ${result}`} aria-hidden="true" />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
