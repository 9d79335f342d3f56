// Finds the saved copy of the board that a source most likely stands for. It is shown until the server has answered.

import { localDate } from "../../../lib/dates";
import { contentsOf, isFilled, type BoardContents, type FilledBoard } from "../board/board";
import { languageOf, type Rules } from "../rules";
import { isStale, isWorthResuming, unbegunBoard } from "./findBoard";
import { isEmpty, isUnsent } from "./input";
import { lastPracticeId, savedBoard, savedBoards, savedOffer, tabGameId, type SavedBoard } from "./saved";
import { awaitedBy, type Opened, type Source } from "./state";

type SavedFilledBoard = SavedBoard & { board: FilledBoard };

const filledBoards = () => savedBoards().filter((saved): saved is SavedFilledBoard => isFilled(saved.board));

const boardWhere = (matches: (contents: BoardContents) => boolean) => filledBoards().find(({ board }) => matches(contentsOf(board)));

const boardOfGame = (id?: string) => filledBoards().find(({ board }) => board.kind === "game" && board.game.id === id);

const languageFor = (source: Source, rules: Rules) => (("language" in source && source.language) || languageOf(rules, savedOffer())).toLowerCase();

/** The name under which input is saved while the board is blank. */
export function blankBoardId(opened: Opened): string {
  const awaited = awaitedBy(opened);
  if (awaited.kind !== "date") return `blank ${"id" in awaited ? awaited.id : awaited.kind}`;
  return `blank ${awaited.date} ${awaited.language ?? opened.rules.language ?? ""}`;
}

export function recallBoard(source: Source, rules: Rules): SavedBoard | undefined {
  const blank = savedBoard(blankBoardId({ source, rules, date: localDate() }));
  if (blank && !isEmpty(blank.input)) return blank;
  return source.kind === "newPractice" ? undefined : recallFilled(source, rules);
}

function recallFilled(source: Exclude<Source, { kind: "newPractice" }>, rules: Rules): SavedFilledBoard | undefined {
  switch (source.kind) {
    case "game":
      return boardOfGame(source.id);
    case "race":
      return boardOfGame(source.gameId);
    case "puzzle":
      return underRules(boardWhere(({ puzzle_id }) => puzzle_id === source.id), rules);
    case "daily":
    case "date": {
      const date = source.kind === "date" ? source.date : localDate();
      const language = languageFor(source, rules);
      return underRules(boardWhere((contents) => contents.puzzle_date === date && contents.language.toLowerCase() === language), rules);
    }
    case "practice": {
      const last = boardOfGame(lastPracticeId());
      const offer = savedOffer();
      return last?.board.kind === "game" && offer && isWorthResuming(last.board.game, rules, offer) ? last : undefined;
    }
    case "frontPage": {
      const own = boardOfGame(tabGameId());
      return own && !isStale(contentsOf(own.board)) ? own : recallFilled({ kind: "daily" }, rules);
    }
  }
}

/** The settings may have changed since an unbegun puzzle was saved. They apply to it unless a word has been entered. */
function underRules(saved: SavedFilledBoard | undefined, rules: Rules): SavedFilledBoard | undefined {
  if (saved?.board.kind !== "unbegun" || isUnsent(saved.input)) return saved;
  return { ...saved, board: unbegunBoard(saved.board.puzzle, rules) };
}

/** The last game to be shown that had rows. An empty one could be mistaken for today's daily, and a race's needs its race. */
export const recallLastGame = () => filledBoards().find(({ board }) => board.kind === "game" && board.game.history.length > 0 && !board.game.race_id);
