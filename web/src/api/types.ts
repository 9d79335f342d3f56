import type { components } from "./schema";

type Schemas = components["schemas"];

export type Game = Schemas["Game"];
export type NewGame = Schemas["NewGame"];
export type Guess = Schemas["Guess"];
export type Difficulty = Schemas["Difficulty"];
export type LetterResult = Schemas["LetterResult"];
export type Problem = Schemas["Problem"];
export type Clue = Schemas["Clue"];
export type Language = Schemas["Language"];
/** The languages and sizes that a new game may ask for. */
export type Offer = Schemas["Languages"];
