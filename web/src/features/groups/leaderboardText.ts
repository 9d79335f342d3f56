import type { MemberStanding } from "@fivesix/client";
import { bidiIsolate, displayName } from "../../text/names";
import { describeSpan, type Span } from "./periods";
import { text } from "messages:game/groups";

const MAX_LINES = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** Stops a name such as "@everyone" from pinging a chat, and a right-to-left name from reordering the numbers beside it. */
function asPlainText(name: string): string {
  const quiet = name.replaceAll("@", "@\u200b");
  return RIGHT_TO_LEFT.test(name) ? bidiIsolate(quiet) : quiet;
}

function lineOf({ rank, name, points }: MemberStanding): string {
  // Chats renumber lines that begin with "4.", which would undo a shared rank.
  const place = (points > 0 && MEDALS[rank - 1]) || `(${rank})`;
  return `${place} ${asPlainText(displayName({ name }))} · ${text().table.points(points)}`;
}

/** Writes the leaders and the player's own line for a chat. It has no link, because the group's would let any reader in. */
export function leaderboardText(groupName: string, span: Span, standings: MemberStanding[], ownId: string): string {
  const players = standings.filter(({ played }) => played > 0);
  const listed = players.filter(({ player_id }, index) => index < MAX_LINES || player_id === ownId);
  const others = players.length - listed.length;
  return [`🏆 ${asPlainText(groupName)}`, describeSpan(span), "", ...listed.map(lineOf), ...(others > 0 ? [text().table.others(others)] : [])].join("\n");
}
