import type { CSSProperties } from "react";
import type { Direction, Game } from "../../../api/types";
import { spokenLetter } from "../../../text/common";
import { clickWithoutFocus } from "../../../ui/focus";
import { Icon } from "../../../ui/Icon";
import { text } from "../text";
import { keyboardLayout, keyDirection } from "./layout";
import "./keyboard.css";

interface Props {
  letterRows: string[];
  direction: Direction;
  known: Game["keyboard"];
  /** The results that colour the keys. They lag behind `known` while the tiles flip. */
  shown: Game["keyboard"];
  onKey: (key: string) => void;
}

export function Keyboard({ letterRows, direction, known, shown, onKey }: Props) {
  const { rows, columns, narrowCommands } = keyboardLayout(letterRows);
  const size = { "--columns": columns, "--rows": rows.length } as CSSProperties;
  const commands: Record<string, string> = { Enter: text().keyboard.enter, Backspace: text().keyboard.backspace };

  function face(key: string) {
    if (key === "Backspace") return <Icon name="backspace" />;
    if (key === "Enter") return narrowCommands ? <Icon name="enter" /> : text().keyboard.enter;
    return key;
  }

  return (
    <div
      className="keyboard"
      dir={keyDirection(letterRows, direction)}
      role="group"
      aria-label={text().keyboard.label}
      style={size}
      onMouseDown={clickWithoutFocus}
    >
      {rows.map((keys, row) => (
        <div className="keys" key={row}>
          {keys.map((key) => (
            <button
              key={key}
              data-key={key}
              data-state={known[key]}
              className={`key ${key in commands ? "wide" : (shown[key] ?? "")}`}
              aria-label={commands[key] ?? spokenLetter(key, known[key])}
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
