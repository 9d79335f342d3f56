import type { Group } from "../../api/groups";
import type { Offer } from "../../api/types";
import { languageNamed } from "../game/rules";
import { text } from "./text";

/** A group's size and language, in one line. */
export function GroupFacts({ group, offer }: { group: Group; offer: Offer | null }) {
  return (
    <>
      {text().members.count(group.members.length)} · <bdi>{languageNamed(group.language, offer)?.name ?? group.language}</bdi>
    </>
  );
}
