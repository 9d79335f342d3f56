import type { Catalog, Group } from "@fivesix/client";
import { LanguageName } from "../game/LanguageName";
import { text } from "messages:game/groups";

/** A group's size and language, in one line. */
export function GroupFacts({ group, catalog }: { group: Group; catalog: Catalog | null }) {
  return (
    <>
      {text().members.count(group.member_count)} · <LanguageName code={group.language} catalog={catalog} />
    </>
  );
}
