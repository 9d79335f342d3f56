import type { CSSProperties } from "react";
import type { Game } from "../../../api/types";
import { text } from "../../../text";
import { clickWithoutFocus } from "../../../ui/focus";
import { Icon } from "../../../ui/Icon";
import { keyboardLayout } from "./layout";
import "./keyboard.css";

const COMMANDS: Record<string, string> = { Enter: text.keyboard.enter, Backspace: text.keyboard.backspace };

interface Props {
  letterRows: string[];
  known: Game["keyboard"];
  onKey: (key: string) => void;
}

export function Keyboard({ letterRows, known, onKey }: Props) {
  const { rows, columns, narrowCommands } = keyboardLayout(letterRows);
  const size = { "--columns": columns, "--rows": rows.length } as CSSProperties;

  function face(key: string) {
    if (key === "Backspace") return <Icon name="backspace" />;
    if (key === "Enter") return narrowCommands ? <Icon name="enter" /> : text.keyboard.enter;
    return key;
  }

  return (
    <div className="keyboard" role="group" aria-label={text.keyboard.label} style={size} onMouseDown={clickWithoutFocus}>
      {rows.map((keys, row) => (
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
              {face(key)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
