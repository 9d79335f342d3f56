// Finds the cached board for a `Source`, to show while the real one loads (stale-while-revalidate).

import { localDate } from "../../../lib/dates";
import { contentsOf, isLoaded, type BoardContents, type LoadedBoard } from "../board/board";
import { languageOf, type Rules } from "../rules";
import { isPastDaily, isWorthResuming, unbegunBoard } from "./fetchBoard";
import { hasUnsent, isEmpty } from "./input";
import { expectedSource, type OpenRequest, type Source } from "./state";
import { lastPracticeId, savedBoard, savedBoards, savedCatalog, tabGameId, type SavedBoard } from "./storage";

type SavedLoadedBoard = SavedBoard & { board: LoadedBoard };

const loadedBoards = () => savedBoards().filter((saved): saved is SavedLoadedBoard => isLoaded(saved.board));

const boardWhere = (matches: (contents: BoardContents) => boolean) => loadedBoards().find(({ board }) => matches(contentsOf(board)));

const boardOfGame = (id?: string) => loadedBoards().find(({ board }) => board.kind === "game" && board.game.id === id);

const languageFor = (source: Source, rules: Rules) => (("language" in source && source.language) || languageOf(rules, savedCatalog())).toLowerCase();

/** The id under which input is saved until the board has loaded. */
export function blankBoardId(opened: OpenRequest): string {
  const expected = expectedSource(opened);
  if (expected.kind !== "date") return `blank ${"id" in expected ? expected.id : expected.kind}`;
  return `blank ${expected.date} ${expected.language ?? opened.rules.language ?? ""}`;
}

export function cachedBoard(source: Source, rules: Rules): SavedBoard | undefined {
  const blank = savedBoard(blankBoardId({ source, rules, date: localDate() }));
  if (blank && !isEmpty(blank.input)) return blank;
  return source.kind === "newPractice" ? undefined : cachedLoadedBoard(source, rules);
}

function cachedLoadedBoard(source: Exclude<Source, { kind: "newPractice" }>, rules: Rules): SavedLoadedBoard | undefined {
  switch (source.kind) {
    case "game":
      return boardOfGame(source.id);
    case "race":
      return boardOfGame(source.gameId);
    case "puzzle":
      return withCurrentRules(boardWhere(({ puzzle_id }) => puzzle_id === source.id), rules);
    case "daily":
    case "date": {
      const date = source.kind === "date" ? source.date : localDate();
      const language = languageFor(source, rules);
      return withCurrentRules(boardWhere((contents) => contents.puzzle_date === date && contents.language.toLowerCase() === language), rules);
    }
    case "practice": {
      const last = boardOfGame(lastPracticeId());
      const catalog = savedCatalog();
      return last?.board.kind === "game" && catalog && isWorthResuming(last.board.game, rules, catalog) ? last : undefined;
    }
    case "frontPage": {
      const own = boardOfGame(tabGameId());
      return own && !isPastDaily(contentsOf(own.board)) ? own : cachedLoadedBoard({ kind: "daily" }, rules);
    }
  }
}

/** The settings may have changed since an unbegun puzzle was saved. They apply to it unless a word has been entered. */
function withCurrentRules(saved: SavedLoadedBoard | undefined, rules: Rules): SavedLoadedBoard | undefined {
  if (saved?.board.kind !== "unbegun" || hasUnsent(saved.input)) return saved;
  return { ...saved, board: unbegunBoard(saved.board.puzzle, rules) };
}

/** The latest cached game that has guesses. An empty one could be mistaken for today's daily, and a race's needs its race. */
export const lastCachedGame = () => loadedBoards().find(({ board }) => board.kind === "game" && board.game.history.length > 0 && !board.game.race_id);
