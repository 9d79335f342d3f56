import { startOf } from "../../../lib/dates";
import { textLanguage } from "../../../text";

export const dayName = (date: string) => startOf(date).toLocaleDateString(textLanguage, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
