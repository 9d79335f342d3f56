import { common } from "./common";

/** What to call a player, who may have no name. */
export const displayName = ({ name }: { name: string }) => name || common().anonymous;

interface Person {
  player_id: string;
  name: string;
}

/**
 * Numbers those who would be shown under one name, as "Ben (1)" and "Ben (2)". The numbers follow `roster`, which is in
 * the order of joining, so they are the same in every list and for every reader.
 */
export function numberNamesakes<T extends Person>(people: T[], roster: Person[] = people): T[] {
  const folded = (name: string) => name.normalize("NFKC").toLowerCase();
  const byName = new Map<string, Person[]>();
  for (const person of roster) {
    const name = folded(displayName(person));
    byName.set(name, [...(byName.get(name) ?? []), person]);
  }

  const numbered = new Map<string, string>();
  for (const namesakes of byName.values()) {
    let count = 0;
    for (const person of namesakes.length > 1 ? namesakes : []) {
      let name;
      // Someone may really be called "Ben (2)".
      do name = `${displayName(person)} (${++count})`;
      while (byName.has(folded(name)));
      numbered.set(person.player_id, name);
    }
  }
  return people.map((person) => ({ ...person, name: numbered.get(person.player_id) ?? person.name }));
}

/** The plain-text `<bdi>`: it stops a right-to-left name from reordering the text around it. */
export const bidiIsolate = (name: string) => `\u2068${name}\u2069`;
