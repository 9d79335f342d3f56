// Arranges a list's plays as a grid of pupils by words.

import type { Schemas } from "@fivesix/client";
import { textLanguage } from "../../text";
import { displayName, numberNamesakes } from "../../text/names";

export type Play = Schemas["ListPlay"];

export interface Pupil {
  player_id: string;
  name: string;
}

export interface WordColumn {
  word: string;
  /** Each pupil's games of the word, oldest first, by the pupil's id. */
  plays: Map<string, Play[]>;
  /** How many pupils have finished a game of it, and how many of those lost their first. */
  finished: number;
  lost: number;
  /** The mean number of guesses, refused spellings and hints in those first games. */
  effort: number;
  /** Each refused spelling with the ids of those who typed it, commonest first. */
  refused: [string, Set<string>][];
}

function columnOf(word: string, plays: Map<string, Play[]>): WordColumn {
  const firsts = [...plays.values()].flatMap((own) => own.find(({ status }) => status !== "incomplete") ?? []);
  const effort = firsts.reduce((sum, play) => sum + play.guesses.length + play.refused.length + play.hints_used, 0);
  const refused = new Map<string, Set<string>>();
  for (const play of [...plays.values()].flat()) {
    for (const spelling of play.refused) refused.set(spelling, (refused.get(spelling) ?? new Set<string>()).add(play.player_id));
  }
  return {
    word,
    plays,
    finished: firsts.length,
    lost: firsts.filter(({ status }) => status !== "win").length,
    effort: effort / (firsts.length || 1),
    refused: [...refused].sort(([, a], [, b]) => b.size - a.size),
  };
}

const lossRate = ({ lost, finished }: WordColumn) => lost / (finished || 1);

/** Takes the plays newest first, as the server gives them. Each of `words` gets a column even if nobody has played it. */
export function gridOf(newestFirst: Play[], words: string[]) {
  const byWord = new Map(words.map((word) => [word, new Map<string, Play[]>()]));
  const pupils = new Map<string, Pupil>();
  for (const play of [...newestFirst].reverse()) {
    const { player_id, name, word } = play;
    const plays = byWord.get(word) ?? new Map<string, Play[]>();
    byWord.set(word, plays.set(player_id, [...(plays.get(player_id) ?? []), play]));
    pupils.set(player_id, { player_id, name });
  }
  const { compare } = new Intl.Collator(textLanguage, { numeric: true });
  const named = numberNamesakes([...pupils.values()]).map((pupil) => ({ ...pupil, name: displayName(pupil) }));
  return {
    pupils: named.sort((a, b) => compare(a.name, b.name)),
    columns: [...byWord].map(([word, plays]) => columnOf(word, plays)).sort((a, b) => lossRate(b) - lossRate(a) || b.effort - a.effort),
  };
}
