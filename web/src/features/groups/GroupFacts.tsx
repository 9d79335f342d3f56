import type { Catalog, Group } from "@fivesix/client";
import { languageName } from "../game/rules";
import { text } from "./text";

/** A group's size and language, in one line. */
export function GroupFacts({ group, catalog }: { group: Group; catalog: Catalog | null }) {
  return (
    <>
      {text().members.count(group.member_count)} · <bdi>{languageName(group.language, catalog)}</bdi>
    </>
  );
}
