import { startOf } from "../lib/dates";
import { textLanguage } from "./index";

export const shortDate = (date: string) => startOf(date).toLocaleDateString(textLanguage, { dateStyle: "medium" });

export const percent = (part: number, whole: number) => (whole ? part / whole : 0).toLocaleString(textLanguage, { style: "percent" });

export const longDate = (date: string) => startOf(date).toLocaleDateString(textLanguage, { dateStyle: "full" });

export const monthAndYear = (date: string) => startOf(date).toLocaleDateString(textLanguage, { month: "long", year: "numeric" });

export const weekday = (date: string, length: "narrow" | "long") => startOf(date).toLocaleDateString(textLanguage, { weekday: length });
