import { isSign, languageOnBoard, type Game } from "@fivesix/client";
import type { CSSProperties, HTMLAttributes } from "react";
import { resultsOfKeys } from "./alphabet.ts";
import { clickWithoutFocus } from "./focus.ts";
import { ENGLISH, type Labels } from "./labels.ts";
import { keyboardLayout, keyDirection } from "./layout.ts";
import { useKeyPresses } from "./useKeyPresses.ts";
import { usePhysicalKeys } from "./usePhysicalKeys.ts";
import type { GameView } from "./usePlay.ts";

interface Props extends HTMLAttributes<HTMLDivElement> {
  game: GameView;
  labels?: Partial<Labels>;
  /** The letters of each row, in place of the language's own layout. */
  letterRows?: string[][];
  /** The results that colour the keys, if they should lag behind the game's while tiles flip. */
  colours?: Game["keyboard"];
  /** False to ignore the physical keyboard and pasted text, as when a page has two games. */
  physical?: boolean;
}

const ICONS = {
  Enter: "M20 5v6a4 4 0 0 1-4 4H4m5-5l-5 5 5 5",
  Backspace: "M9 5h10a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
};

/** The keys of the game's language. While it is mounted, the physical keyboard types too. */
export function Keyboard({ game, labels: given, letterRows = game.alphabet.keys, colours = game.keyboard, physical = true, className = "", style, ...props }: Props) {
  usePhysicalKeys(game.press, languageOnBoard(game.state), physical);
  const presses = useKeyPresses(game.press);
  const labels = { ...ENGLISH, ...given };
  const { rows, columns, narrowCommands } = keyboardLayout(letterRows);
  const size = { "--fs-columns": columns, "--fs-rows": rows.length } as CSSProperties;
  const results = resultsOfKeys(letterRows, game.keyboard);
  const shownResults = resultsOfKeys(letterRows, colours);
  const commands: Record<string, string> = { Enter: labels.enter, Backspace: labels.backspace };

  function face(key: string) {
    if (key === "Enter" && !narrowCommands) return labels.enter;
    if (key !== "Enter" && key !== "Backspace") return <span translate="no">{isSign(key) ? `◌${key}` : key}</span>;
    return (
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[key]} />
      </svg>
    );
  }

  return (
    <div
      className={`fs-keyboard ${className}`}
      style={{ ...size, ...style }}
      dir={keyDirection(letterRows, game.alphabet.direction)}
      role="group"
      aria-label={labels.keyboard}
      onMouseDown={clickWithoutFocus}
      {...presses}
      {...props}
    >
      {rows.map((keys, row) => (
        <div className="fs-keys" key={row}>
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              className="fs-key"
              data-key={key}
              data-long={key.length > 1 && !commands[key] ? "" : undefined}
              data-state={results[key]}
              data-colour={shownResults[key]}
              aria-label={commands[key] ?? labels.letter(key, results[key])}
            >
              {face(key)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
