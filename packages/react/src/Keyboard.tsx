import { isSign, languageOnBoard, type Game } from "@fivesix/client";
import { memo, type CSSProperties, type HTMLAttributes } from "react";
import { resultsOfKeys } from "./alphabet.ts";
import type { Scored } from "./cells.ts";
import { clickWithoutFocus } from "./focus.ts";
import { useLabels, type Labels } from "./labels.ts";
import { keyboardLayout, keyDirection } from "./layout.ts";
import { commonResult, describeKey, focusedBoard, type KeyMarks } from "./several.ts";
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
  /** The same, for a game of several boards. */
  revealed?: Scored[];
  /** False to ignore the physical keyboard and pasted text, as when a page has two games. */
  physical?: boolean;
}

const ICONS = {
  Enter: "M20 5v6a4 4 0 0 1-4 4H4m5-5l-5 5 5 5",
  Backspace: "M9 5h10a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
};

/** Returns what each key shows: its one result, or its result on each board if there are several and none is picked. */
function marksOfKeys(letterRows: string[][], keyboard: Game["keyboard"], boards: Scored[], picked: number | null) {
  const only = boards.length > 0 ? focusedBoard(boards, picked) : { status: "incomplete", keyboard };
  const results = (only ? [only] : boards).map((board) => (board.status === "win" ? null : resultsOfKeys(letterRows, board.keyboard)));
  return (key: string): KeyMarks => results.map((byKey) => (byKey ? byKey[key] : "solved"));
}

/** The keys of the game's language. While it is mounted, the physical keyboard types too. */
export function Keyboard(given: Props) {
  const { game, labels: ownLabels, letterRows = game.alphabet.keys, colours = game.keyboard, revealed = game.boards, physical = true, className = "", style, ...props } = given;
  usePhysicalKeys(game.press, languageOnBoard(game.state), physical);
  const presses = useKeyPresses(game.press);
  const labels = useLabels(ownLabels);
  const { rows, columns } = keyboardLayout(letterRows);
  const size = { "--fs-columns": columns, "--fs-rows": rows.length } as CSSProperties;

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
      <Keys letterRows={letterRows} keyboard={game.keyboard} colours={colours} boards={game.boards} revealed={revealed} picked={game.picked} labels={labels} />
    </div>
  );
}

interface KeysProps extends Required<Pick<Props, "letterRows" | "colours" | "revealed">>, Pick<GameView, "keyboard" | "boards" | "picked"> {
  labels: Labels;
}

/** Typing changes none of these props, so it renders no key again. */
const Keys = memo(function Keys({ letterRows, keyboard, colours, boards, revealed, picked, labels }: KeysProps) {
  const { rows, narrowCommands } = keyboardLayout(letterRows);
  const marksOf = marksOfKeys(letterRows, keyboard, boards, picked);
  const shownMarksOf = marksOfKeys(letterRows, colours, revealed, picked);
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

  return rows.map((keys, row) => (
    <div className="fs-keys" key={row}>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          className="fs-key"
          data-key={key}
          data-long={key.length > 1 && !commands[key] ? "" : undefined}
          data-state={commonResult(marksOf(key))}
          data-colour={commonResult(shownMarksOf(key))}
          aria-label={commands[key] ?? describeKey(key, marksOf(key), labels)}
        >
          {face(key)}
          <Marks marks={shownMarksOf(key)} />
        </button>
      ))}
    </div>
  ));
});

/** A key whose boards agree takes their colour, and needs no marks. */
function Marks({ marks }: { marks: KeyMarks }) {
  if (commonResult(marks) || marks.every((mark) => !mark || mark === "solved")) return null;
  return (
    <span className="fs-marks" data-count={marks.length}>
      {marks.map((mark, index) => (
        <i key={index} data-mark={mark} />
      ))}
    </span>
  );
}
