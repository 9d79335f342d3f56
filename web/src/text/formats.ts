import { startOf } from "../lib/dates";
import { text } from "./index";

export const shortDate = (date: string) => startOf(date).toLocaleDateString(text.code, { dateStyle: "medium" });

export const percent = (part: number, whole: number) => (whole ? part / whole : 0).toLocaleString(text.code, { style: "percent" });
