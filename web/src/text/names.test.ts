import { expect, test } from "vitest";
import { numberNamesakes } from "./names";

const people = (...names: string[]) => names.map((name, index) => ({ player_id: String(index), name }));
const namesOf = (numbered: { name: string }[]) => numbered.map(({ name }) => name);

test.each([
  [["Ann", "Ben", ""], ["Ann", "Ben", ""]],
  [["Ben", "Ann", "BEN"], ["Ben (1)", "Ann", "BEN (2)"]],
  [["", ""], ["Anonymous (1)", "Anonymous (2)"]],
  [["Ben", "Ben", "Ben (2)"], ["Ben (1)", "Ben (3)", "Ben (2)"]],
])("%j are shown as %j", (names, shown) => {
  expect(namesOf(numberNamesakes(people(...names)))).toEqual(shown);
});

test("the numbers follow the roster, and someone who is not on it yet keeps their name", () => {
  const [first, second, newcomer] = people("Ben", "Ben", "Cleo");
  expect(namesOf(numberNamesakes([newcomer, second], [first, second]))).toEqual(["Cleo", "Ben (2)"]);
});
