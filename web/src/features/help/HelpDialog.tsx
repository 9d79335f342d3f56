import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { scoredCells } from "../game/board/cells";
import "./help.css";

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const { help } = text;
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
              <span key={place} className={`tile ${result}`} role="img" aria-label={text.board.letter(letter, result)}>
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
