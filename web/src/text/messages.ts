import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import { textLanguage, translation } from "./index";

/** What web/translation makes of a plain message, of one with parameters, and of a group. */
type Compiled = string | [message: CompiledMessage, parameter: string, ...others: string[]] | { [key: string]: Compiled };

const formatters: FormatOptions["formatters"] = {
  getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
  getNumberFormat: (...options) => new Intl.NumberFormat(...options),
  getPluralRules: (...options) => new Intl.PluralRules(...options),
};

/** Turns each message that has parameters into a function: of the value if it has one, and otherwise of an object. */
function bind(compiled: Compiled, locale: string): unknown {
  if (typeof compiled === "string") return compiled;
  if (!Array.isArray(compiled)) return Object.fromEntries(Object.entries(compiled).map(([key, inner]) => [key, bind(inner, locale)]));
  const [message, parameter, ...others] = compiled;
  return (given: unknown) => format(message, locale, (others.length > 0 ? given : { [parameter]: given }) as FormatValues<string>, { formatters });
}

/**
 * Makes the `text` of a "messages:" module, which returns its section in the current language.
 * The language can change, so call it during render, never at module level.
 */
export function defineMessages(section: string, english: Compiled) {
  const byLanguage = new Map<string, unknown>();
  return () => {
    if (!byLanguage.has(textLanguage)) byLanguage.set(textLanguage, bind((translation.get()?.[section] ?? english) as Compiled, textLanguage));
    return byLanguage.get(textLanguage);
  };
}
