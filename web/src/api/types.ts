import type { components } from "./schema";

type Schemas = components["schemas"];

export type Game = Schemas["Game"];
export type NewGame = Schemas["NewGame"];
export type Guess = Schemas["Guess"];
export type Difficulty = Schemas["Difficulty"];
export type LetterResult = Schemas["LetterResult"];
export type Problem = Schemas["Problem"];
