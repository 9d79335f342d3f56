// The language of the editor's page, which is the browser's until the editor chooses another.

import { storageItem } from "../lib/storage";
import { setTextLanguage, translation } from "../text";
import { PRODUCT_NAME } from "../text/common";
import { TEXT_LANGUAGES } from "messages:editor";
import { text } from "messages:editor/shell";

const saved = storageItem<{ textLanguage?: string }>("localStorage", "editor");

export function chooseTextLanguage(textLanguage: string) {
  saved.write({ textLanguage });
  setTextLanguage(TEXT_LANGUAGES, textLanguage);
}

export function restoreTextLanguage() {
  const showTitle = () => (document.title = text().documentTitle(PRODUCT_NAME));
  showTitle();
  translation.subscribe(showTitle);
  const { textLanguage } = saved.read();
  setTextLanguage(TEXT_LANGUAGES, typeof textLanguage === "string" ? textLanguage : undefined);
}
