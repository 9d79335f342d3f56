// Finds the saved copy of the board that a source most likely stands for. It is shown until the server has answered.

import { localDate } from "../../../lib/dates";
import { contentsOf, isFilled, type BoardContents, type FilledBoard } from "../board/board";
import { languageOf, type Rules } from "../rules";
import { isStale, isWorthResuming, unbegunBoard } from "./findBoard";
import { isEmpty, isUnsent } from "./input";
import { lastPracticeId, savedBoard, savedBoards, savedOffer, tabGameId, type SavedBoard } from "./saved";
import { isPractice, type Source } from "./state";

type SavedFilledBoard = SavedBoard & { board: FilledBoard };

const filledBoards = () => savedBoards().filter((saved): saved is SavedFilledBoard => isFilled(saved.board));

const boardWhere = (matches: (contents: BoardContents) => boolean) => filledBoards().find(({ board }) => matches(contentsOf(board)));

const boardOfGame = (id?: string) => filledBoards().find(({ board }) => board.kind === "game" && board.game.id === id);

function dailyOf(source: Source, rules: Rules) {
  const language = ("language" in source && source.language) || languageOf(rules, savedOffer());
  return { date: source.kind === "date" ? source.date : localDate(), language: language.toLowerCase() };
}

/** The name under which input is saved while the board is blank. */
export function blankBoardId(source: Source, rules: Rules): string {
  if ("id" in source) return `blank ${source.id}`;
  const { date, language } = dailyOf(source, rules);
  return `blank ${language} ${isPractice(source) ? "practice" : date}`;
}

export function recallBoard(source: Source, rules: Rules): SavedBoard | undefined {
  if (source.kind === "newPractice") return undefined;
  const blank = savedBoard(blankBoardId(source, rules));
  return blank && !isEmpty(blank.input) ? blank : recallFilled(source, rules);
}

function recallFilled(source: Exclude<Source, { kind: "newPractice" }>, rules: Rules): SavedFilledBoard | undefined {
  switch (source.kind) {
    case "game":
      return boardOfGame(source.id);
    case "puzzle":
      return underRules(boardWhere(({ puzzle_id }) => puzzle_id === source.id), rules);
    case "daily":
    case "date": {
      const { date, language } = dailyOf(source, rules);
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

/** The last game to be shown. An unbegun daily is passed over, since playing an old one by mistake could cost a streak. */
export const recallLastGame = () => filledBoards().find(({ board }) => board.kind === "game");
