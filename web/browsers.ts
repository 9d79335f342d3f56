// The oldest browsers that the page works in, and how the build rewrites its styles for them. `e2e/oldest-browser.spec.ts`
// checks the result, and `src/ui/fallbacks.css` tells any older browser so.

import mediaMinMax from "@csstools/postcss-media-minmax";
import hasPseudo from "css-has-pseudo";
import type { Plugin } from "postcss";

export const OLDEST_SAFARI = 15;

/** For both esbuild and Lightning CSS. */
export const target = [`safari${OLDEST_SAFARI}`, `ios${OLDEST_SAFARI}`, "chrome104", "firefox96"];

/** Turns `4dvh` into `calc(4 * var(--dvh))`, and so on, so that `src/ui/fallbacks.ts` can supply a unit that a browser lacks. */
const unitsAsVariables: Plugin = {
  postcssPlugin: "units-as-variables",
  Once(root) {
    root.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (/^--(dvh|cqw|cqh)$/.test(prop)) return;
      declaration.value = value.replace(/(-?[\d.]+)(dvh|cqw|cqh)\b/g, "calc($1 * var(--$2))");
      // Such a browser drops `container-type`, but keeps this for the script to find.
      if (prop === "container-type") declaration.cloneBefore({ prop: "--container-type" });
    });
  },
};

/** `word-break: break-word` is the older name of `overflow-wrap: anywhere`. */
const breakLongWords: Plugin = {
  postcssPlugin: "break-long-words",
  Once(root) {
    root.walkDecls("overflow-wrap", (declaration) => {
      if (declaration.value === "anywhere") declaration.cloneBefore({ prop: "word-break", value: "break-word" });
    });
  },
};

// Lightning CSS would write `(height < 34em)` as `(not (min-height: 34em))`, which is just as new.
export const cssFallbacks = [mediaMinMax(), hasPseudo(), unitsAsVariables, breakLongWords];
