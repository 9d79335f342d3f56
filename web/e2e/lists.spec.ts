// A teacher's screens and a pupil's, on a small phone.

import { strToU8, zipSync } from "fflate";
import { expect, test } from "./support/fixtures";
import { boxOf, checkScreen, expectToFitWidth, smallPhone } from "./support/layout";

test.use(smallPhone);

/** A workbook whose sheet is padded with empty rows, as one from Google Sheets is. */
function workbook(rows: string[][]) {
  const cell = (text: string, column: number, row: number) => `<c r="${"AB"[column]}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const filled = rows.map((cells, row) => `<row r="${row + 1}">${cells.map((text, column) => cell(text, column, row)).join("")}</row>`);
  const empty = Array.from({ length: 20_000 }, (_, row) => `<row r="${rows.length + row + 1}" customHeight="1" ht="15.75"/>`);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets><sheet name="Week 1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${[...filled, ...empty].join("")}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}

test("a spreadsheet becomes a list, whose longest word is readable, and whose report fits", async ({ game, page, otherDevice: pupil }) => {
  const upload = (name: string, buffer: Buffer) => page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "" });
  await game.visit();
  await game.menu("Word lists", "New list");
  await game.field("Name").fill("Week 1");
  await upload("old.xls", Buffer.from([0xd0, 0xcf, 0, 0]));
  await expect(page.getByRole("alert")).toContainText("Save it as .xlsx or CSV");
  await upload("unicode.txt", Buffer.from("\ufeffcafé\r\n", "utf16le"));
  await expect(game.field("Words")).toHaveValue("café\n");
  await upload("week.xlsx", workbook([["Word", "Clue"], ["Mediterranean's", "a sea"], ["misunderstanding", ""], ["wholesomenesses", 'good, "plain" things']]));
  await checkScreen(page.getByText("1 word to play. 2 left out"), expectToFitWidth);
  await game.click("Get the link");
  await checkScreen(page.getByRole("img", { name: /QR code/ }), expectToFitWidth);

  const link = await game.field("Link").inputValue();
  await pupil.page.goto(link);
  await checkScreen(pupil.page.getByText("Who is playing?"));
  await pupil.play("WOMWOMWOMWOMWOM");
  await checkScreen(pupil.page.getByText('good, "plain" things'));
  const tile = pupil.tiles(0).first();
  const letter = await tile.evaluate((element) => ({ size: parseFloat(getComputedStyle(element).fontSize), isCut: element.scrollWidth > element.clientWidth }));
  expect(letter).toEqual({ size: expect.closeTo(16, 0), isCut: false });
  expect((await boxOf(tile)).height).toBeGreaterThanOrEqual(28);

  const other = await game.api.newPlayer("W".repeat(32));
  await other.resign(await other.play({ language: new URL(link).searchParams.get("language") }));
  await game.click("Report");
  await checkScreen(page.getByRole("button", { name: "Lost" }), expectToFitWidth);
  const download = page.waitForEvent("download");
  await game.click("Download as CSV");
  expect((await download).suggestedFilename()).toBe("Week 1.csv");
});
