// Every word that the app itself says, in the browser's language. The language of a game is a separate choice.

import { browserLanguage } from "../lib/browserLanguage";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";

export const text = browserLanguage([en, es, fr]) ?? en;
