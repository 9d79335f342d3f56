import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { operator, type ModeratedPlayer } from "../../../api/admin";
import { Choice } from "../../../ui/choices";
import { Finder, Named } from "../Finder";
import { GroupDialog } from "./GroupDialog";
import { PlayerDialog } from "./PlayerDialog";
import { text } from "messages:editor/people";

const KINDS = ["players", "groups"] as const;

/** What was typed may be a part of a name or a whole external ID, whose player then comes first. */
async function findPlayers(name: string | undefined, cursor: string | undefined, call: CallOptions) {
  const [named, identified] = await Promise.all([operator.findPlayers({ name, cursor }, call), name && !cursor ? operator.findPlayers({ external_id: name }, call) : undefined]);
  const others = named.players.filter(({ external_id }) => external_id !== name);
  return { items: [...(identified?.players ?? []), ...others], next_cursor: named.next_cursor };
}

async function findGroups(name: string | undefined, cursor: string | undefined, call: CallOptions) {
  const { groups, next_cursor } = await operator.findGroups({ name, cursor }, call);
  return { items: groups, next_cursor };
}

export function People() {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("players");
  return (
    <div className="card narrow stack">
      <Choice legend={text().show} options={KINDS} labels={text().kinds} value={kind} onChange={setKind} />
      {kind === "players" && (
        <Finder
          texts={text().players}
          find={findPlayers}
          idOf={({ id }) => id}
          renderRow={(player) => <PlayerRow player={player} />}
          renderDialog={(player, opened) => <PlayerDialog player={player} {...opened} />}
        />
      )}
      {kind === "groups" && (
        <Finder
          texts={text().groups}
          find={findGroups}
          idOf={({ id }) => id}
          renderRow={({ name, member_count }) => <Named name={name}>{text().group.size(member_count)}</Named>}
          renderDialog={(group, opened) => <GroupDialog group={group} {...opened} />}
        />
      )}
    </div>
  );
}

function PlayerRow({ player }: { player: ModeratedPlayer }) {
  const { guest, bannedBadge, lockedBadge } = text().player;
  return (
    <>
      <Named name={player.name}>
        <bdi>{player.external_id ?? guest(player.id.slice(-8))}</bdi>
      </Named>{" "}
      <span className="player-badges">
        {player.banned && <span className="badge banned">{bannedBadge}</span>} {player.name_locked && <span className="badge">{lockedBadge}</span>}
      </span>
    </>
  );
}
