import type { components } from "./schema";

type Schemas = components["schemas"];

export type Game = Schemas["Game"];
export type NewGame = Schemas["NewGame"];
export type Difficulty = Schemas["Difficulty"];
export type LetterResult = Schemas["LetterResult"];
export type Problem = Schemas["Problem"];
export type Clue = Schemas["Clue"];
export type Language = Schemas["Language"];
export type Direction = Language["direction"];
/** The languages, word lengths and attempt limits that the server supports. */
export type Catalog = Schemas["Languages"];
export type Player = Schemas["Player"];
export type PlayerWithToken = Schemas["PlayerWithToken"];
export type Puzzle = Schemas["Puzzle"];
export type NewPuzzle = Schemas["NewPuzzle"];
export type Results = Schemas["Results"];
export type Statistics = Schemas["Statistics"];
export type PlayerStatistics = Schemas["PlayerStatistics"];
export type GamePage = Schemas["GamePage"];
export type Hint = Schemas["Hint"];
export type Analysis = Schemas["Analysis"];
export type Definition = Schemas["Definition"];
export type Race = Schemas["Race"];
export type NewRace = Schemas["NewRace"];
export type Racer = Schemas["Racer"];
export type Sense = Schemas["Sense"];
