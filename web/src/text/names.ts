import { common } from "./common";

/** What to call a player, who may have no name. */
export const nameOf = ({ name }: { name: string }) => name || common().anonymous;

/** Does in plain text what `<bdi>` does in markup: it keeps a name that runs from the right from turning the text around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;
