import { common } from "./common";

/** What to call a player, who may have no name. */
export const displayName = ({ name }: { name: string }) => name || common().anonymous;

/** The plain-text `<bdi>`: it stops a right-to-left name from reordering the text around it. */
export const bidiIsolate = (name: string) => `\u2068${name}\u2069`;
