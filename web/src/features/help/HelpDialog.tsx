import { spokenLetter } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { scoredCells } from "../game/board/cells";
import { text } from "./text";
import "./help.css";

interface Props {
  onOpenSettings: () => void;
  onClose: () => void;
}

export function HelpDialog({ onClose }: Props) {
  const help = text();
  return (
    <Dialog title={help.title} onClose={onClose}>
      <p>{help.goal}</p>
      <ul className="legend">
        {Object.entries(help.legend).map(([result, meaning]) => (
          <li key={result}>
            <span className={`tile ${result}`} aria-hidden="true" />
            {meaning}
          </li>
        ))}
      </ul>
      <div>
        <h3>{help.repeatsTitle}</h3>
        <p>{help.repeats}</p>
      </div>
      {help.examples.map((example) => (
        <figure key={example.guess}>
          <div className="row">
            {scoredCells(example).map(({ letter, result }, place) => (
              <span key={place} className={`tile ${result}`} role="img" aria-label={spokenLetter(letter, result)}>
                {letter}
              </span>
            ))}
          </div>
          <figcaption className="hint">{example.why}</figcaption>
        </figure>
      ))}
    </Dialog>
  );
}
