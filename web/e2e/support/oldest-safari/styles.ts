// The CSS that the oldest supported Safari does not know.

import type { Identifier } from "@mdn/browser-compat-data";
import { parse, type AtRule, type Declaration, type Node, type Rule } from "postcss";
import { childrenOf, compat, isTooNew } from "./compat";

const { properties, selectors, types, "at-rules": atRules } = compat.css;

const descendantsOf = (feature: Identifier): [string, Identifier][] => childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])]);
const functions = descendantsOf(types);
const isNewFunction = (name: string) => functions.some(([known]) => known === name) && functions.every(([known, feature]) => known !== name || isTooNew(feature));

// MDN has no entry for each of these.
const NEW_UNITS = /(?<=\d)([dsl]v(h|w|i|b|min|max)|cq(h|w|i|b|min|max)|r?lh|v[ib]|cap|ic)\b/g;
const NEW_MEDIA_SYNTAX = /[<>]=?|\bnot \(|\) or /g;

function isNewKeyword(property: string, word: string) {
  // MDN dates these by flexbox, but the page aligns only the rows of grids, where they are old.
  if (/^(align|place)-content$/.test(property) && /^(start|end)$/.test(word)) return false;
  return word === "safe" || isTooNew(properties[property]?.[word]);
}

/** Called with each newer feature. It returns the text to put in its place. */
type Visitor = (feature: string, node: Node) => string;

function visitValue(property: string, value: string, replace: (feature: string) => string) {
  return value
    .replace(NEW_UNITS, replace)
    .replace(/(?<![\w-])[a-z][a-z-]*(?=\()/g, (name) => (isNewFunction(name) ? replace(name) : name))
    .replace(/(?<![\w-])[a-z][a-z-]*(?![\w(-])/g, (word) => (isNewKeyword(property, word) ? replace(word) : word));
}

function visit(css: string, visitor: Visitor, isLacking = (property: string) => isTooNew(properties[property])) {
  const root = parse(css);
  root.walk((node) => {
    const replace = (feature: string) => visitor(feature, node);
    if (node.type === "decl") {
      if (isLacking(node.prop)) node.prop = replace(node.prop);
      else node.value = visitValue(node.prop, node.value, replace);
    } else if (node.type === "rule") {
      node.selector = node.selector.replace(/(?<=:)[a-z-]+|&/g, (name) => (name === "&" || isTooNew(selectors[name]) ? replace(name) : name));
    } else if (node.type === "atrule") {
      if (node.name === "media") node.params = node.params.replace(NEW_MEDIA_SYNTAX, replace);
      if (isTooNew(atRules[node.name])) node.name = replace(node.name);
    }
  });
  return root;
}

/** Misspells each newer feature, so that any browser drops just what that Safari would. `alsoLacking` makes it older still. */
export function asOldSafariReads(css: string, alsoLacking?: string) {
  const misspell = (feature: string) => `x${feature}`;
  const isLacking = (property: string) => property === alsoLacking || isTooNew(properties[property]);
  const root = visit(css, misspell, isLacking);
  root.walkAtRules("supports", (rule) => {
    rule.params = visitValue("", rule.params, misspell).replace(/([a-z-]+):\s*([a-z-]*)/g, (test, property, word) =>
      isLacking(property) || isNewKeyword(property, word) ? misspell(test) : test,
    );
  });
  return root.toString();
}

const conditionOf = (node: Node): string => (node.type === "atrule" && (node as AtRule).name === "supports" ? (node as AtRule).params : node.parent ? conditionOf(node.parent) : "");

/** The newer features that are neither under `@supports` nor overridden under `@supports not`, each with where it is. */
export function newFeaturesIn(css: string) {
  const placesOf = ({ parent, prop }: Declaration) => ((parent as Rule).selectors ?? [""]).map((selector) => `${selector} { ${prop} }`);
  const overridden = new Set<string>();
  parse(css).walkDecls((declaration) => {
    if (conditionOf(declaration).startsWith("not")) placesOf(declaration).forEach((place) => overridden.add(place));
  });

  const found: { feature: string; place: string }[] = [];
  visit(css, (feature, node) => {
    const places = node.type === "decl" ? placesOf(node as Declaration) : [node.toString().split("{")[0]];
    const isGuarded = conditionOf(node).startsWith("(");
    if (!isGuarded) found.push(...places.filter((place) => !overridden.has(place)).map((place) => ({ feature, place })));
    return feature;
  });
  return found;
}
