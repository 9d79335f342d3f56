import type { Game } from "../api/types";
import { KEYBOARD_ROWS } from "../game/keys";
import { text } from "../text";
import { Icon } from "./Icon";
import { clickWithoutFocus } from "./usePhysicalKeys";

const COMMANDS: Record<string, string> = { Enter: text.keyboard.enter, Backspace: text.keyboard.backspace };

export function Keyboard({ known, onKey }: { known: Game["keyboard"]; onKey: (key: string) => void }) {
  return (
    <div className="keyboard" role="group" aria-label={text.keyboard.label} onMouseDown={clickWithoutFocus}>
      {KEYBOARD_ROWS.map((keys, row) => (
        <div className="keys" key={row}>
          {keys.map((key) => (
            <button
              key={key}
              data-key={key}
              data-state={known[key]}
              className={`key ${key in COMMANDS ? "wide" : (known[key] ?? "")}`}
              aria-label={COMMANDS[key] ?? text.board.letter(key, known[key])}
              onClick={() => onKey(key)}
            >
              {key === "Backspace" ? <Icon name="backspace" /> : (COMMANDS[key] ?? key)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
