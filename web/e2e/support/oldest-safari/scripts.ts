// The JavaScript and DOM APIs that the oldest supported Safari lacks.

import { childrenOf, compat, isTooNew } from "./compat";

const { Intl, ...builtins } = compat.javascript.builtins;
const owners = [...childrenOf(compat.api), ...childrenOf(builtins), ...childrenOf(Intl).map(([name, feature]) => [`Intl.${name}`, feature] as const)];

// Any other name with an underscore is an event or a note on behaviour.
const members = owners.flatMap(([owner, feature]) =>
  childrenOf(feature)
    .map(([name, member]) => ({ owner, name: name.replace(/_static$/, ""), isStatic: name.endsWith("_static"), isNew: isTooNew(member) }))
    .filter(({ name }) => /^[a-z][A-Za-z\d]*$/.test(name)),
);
const oldNames = new Set(members.filter(({ isNew }) => !isNew).map(({ name }) => name));
const newGlobals = owners.filter(([, feature]) => isTooNew(feature)).map(([name]) => name);
const newMembers = members.filter(({ owner, isNew }) => isNew && !newGlobals.includes(owner));

/** Each as a path from the window. MDN does not mark the language's own static members, so any member may be one. */
export const newApis = [
  ...newMembers.map(({ owner, name }) => (owner === "Window" ? name : `${owner}.${name}`)),
  ...newMembers.filter(({ isStatic }) => !isStatic).map(({ owner, name }) => `${owner}.prototype.${name}`),
  ...newGlobals,
];

/**
 * The newer APIs that a built script seems to use. Without types, a method is known only by a name that no older one
 * has. esbuild sees to the syntax, but for regular expressions.
 */
export function newApisIn(script: string) {
  const found = (pattern: RegExp) => new Set(Array.from(script.matchAll(pattern), ([, name]) => name));
  const [methods, paths, globals] = [found(/(?<!\.)\.(\w+)\(/g), found(/\b([A-Z]\w+\.\w+)/g), found(/(?<![.\w])(\w{4,})[.(]/g)];
  return new Set([
    ...newMembers.filter(({ name }) => methods.has(name) && !oldNames.has(name)).map(({ name }) => `.${name}()`),
    ...newApis.filter((path) => paths.has(path) || globals.has(path)),
    ...found(/(\(\?<[=!])/g),
  ]);
}
