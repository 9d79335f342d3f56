import type { LetterResult } from "@fivesix/client";
import { siteSetting } from "../lib/site";
import { text as common } from "messages:shared/common";

export const PRODUCT_NAME = siteSetting("application-name") ?? "";

/** Messages that several features share, and the dialogs' titles. */
export { common };

/** A tile or a key as a screen reader says it. */
export const spokenLetter = (letter: string, result?: LetterResult) => (result ? `${letter}, ${common().marks[result]}` : letter);
