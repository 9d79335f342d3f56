import { expect, test } from "vitest";
import { parseSheet, wordsIn } from "./cells";

function wordsOf(pasted: string) {
  const sheet = parseSheet(pasted, [5]);
  return wordsIn(sheet, sheet.likelyColumn, sheet.likelyHeading);
}

test.each([
  ["Windows line ends and a final one", "crane\r\nslate\r\n", ["crane", "slate"]],
  ["mixed line ends", "crane\rslate\r\nmoist\nholly", ["crane", "slate", "moist", "holly"]],
  ["blank cells", '\ncrane\n\n""\n \nslate\n\n\n', ["", "crane", "", "", "", "slate"]],
  ["quotation marks", `"crane"\n“slate”\n« moist »\n'holly`, ["crane", "slate", "moist", "holly"]],
  ["a quotation mark that is never closed", 'crane\n"slate\nmoist\nholly', ["crane", "slate", "moist", "holly"]],
  ["stray and invisible spaces", "\ufeff crane\u00a0\n\u202fsla\u00adte\u200b", ["crane", "slate"]],
  ["case and accents", "E\u0301cole\nNiños", ["École", "Niños"]],
  ["a heading", "Word\ncrane\nslate", ["crane", "slate"]],
  ["a heading of several words", "Word of the day\ncrane\nslate", ["crane", "slate"]],
  ["a heading that names the column", "Status\tWord\nready\tcrane\ndraft\tslate\nready\tplanet", ["crane", "slate", "planet"]],
  ["a note on the first word that could be a heading", "crane\ta word for the day\nslate\t", ["crane", "slate"]],
  ["a list on one line", "crane, slate, house", ["crane", "slate", "house"]],
  ["a typo in the first row", "cran\nslate", ["cran", "slate"]],
  ["a lone word that could be a heading", "words\n", ["words"]],
  ["a note of two lines beside a word", 'crane\t"a bird,\nor a ""hoist"""\n\tnone yet\nslate\t', ["crane", "", "slate"]],
  ["dates before the words", "Date\tPick\n1/1/27\tcrane\n1/2/27\t\n1/3/27\tslate\n1/4/27\t", ["crane", "", "slate"]],
  ["commas", 'crane,"a bird, or a hoist"\nslate,rock', ["crane", "slate"]],
  ["semicolons", "crane;1,5\nslate;2", ["crane", "slate"]],
  ["a sentence", `${"long ".repeat(999)}\nslate`, ["long long long long long", "slate"]],
  ["nothing but blanks", " \n\t\n", []],
])("a paste with %s", (_, pasted, words) => {
  expect(wordsOf(pasted)).toEqual(words);
});
