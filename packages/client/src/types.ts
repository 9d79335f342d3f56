import type { components } from "./schema.ts";

/** Every schema of the spec, by name. The commonest have names of their own below. */
export type Schemas = components["schemas"];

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
export type Device = Schemas["Device"];
export type Group = Schemas["Group"];
export type Member = Schemas["Member"];
export type MemberBoard = Schemas["MemberBoard"];
export type MemberStanding = Schemas["MemberStanding"];
export type DailyEntry = Schemas["DailyEntry"];
