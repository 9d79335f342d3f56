import { describe, expect, test } from "vitest";
import { languageCodes, readLanguage } from "./catalog.js";
import { faultsOf } from "./faults.js";

describe.each(languageCodes())("%s.json", (code) => {
  test("has English's keys and parameters, and its own plural forms", () => {
    expect(faultsOf(code, readLanguage(code), readLanguage("en"))).toEqual([]);
  });

  test("colours the help's examples as the game would", () => {
    const { example, repeatExamples } = readLanguage(code).game.help;
    for (const { hidden, guess, feedback } of [example, ...Object.values(repeatExamples)]) {
      const unplaced = [...hidden].filter((letter, place) => letter !== guess[place]);
      const take = (letter) => unplaced.includes(letter) && unplaced.splice(unplaced.indexOf(letter), 1);
      expect([...guess].map((letter, place) => (letter === hidden[place] ? "C" : take(letter) ? "P" : "A")).join(""), guess).toBe(feedback);
    }
  });
});

const WORDS = "{count, plural, one {# word} other {# words}}";

test.each([
  ["is missing", "Hello", undefined],
  ["is not in English", undefined, "Cześć"],
  ["has the parameters (imie), not (name)", "Hello, {name}", "Cześć, {imie}"],
  ["has the parameters (), not (count)", WORDS, "Słowa"],
  ['lacks the form "few"', WORDS, "{count, plural, one {# słowo} many {# słów} other {# słowa}}"],
  ['never uses the form "two"', WORDS, "{count, plural, one {# słowo} two {# słowa} few {# słowa} many {# słów} other {# słowa}}"],
  ["counts rank, which may not be a number", "Rank {rank}", "Miejsce {rank, number}"],
  ["cannot have a date", "Since {day}", "Od {day, date}"],
  ["lacks \\u2068 and \\u2069 around {name}", "Edit \u2068{name}\u2069", "Edytuj {name}"],
  ["is not a valid ICU message: EXPECT_ARGUMENT_CLOSING_BRACE", "Hello, {name}", "Cześć, {name"],
])("a message that %s is a fault", (fault, english, polish) => {
  const fileOf = (message) => ({ game: message ? { message } : {} });
  expect(faultsOf("pl", fileOf(polish), fileOf(english))).toEqual([`game.message ${fault}`]);
});
