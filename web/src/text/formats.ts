import { startOf } from "../lib/dates";
import { textLanguage } from "./index";

export const shortDate = (date: string) => startOf(date).toLocaleDateString(textLanguage, { dateStyle: "medium" });

export const percent = (part: number, whole: number) => (whole ? part / whole : 0).toLocaleString(textLanguage, { style: "percent" });
