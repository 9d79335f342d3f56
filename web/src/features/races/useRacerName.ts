import { useState } from "react";
import { readPlayer } from "../../api/players";
import { useRead } from "../../ui/useServer";
import { LONGEST_NAME } from "../player/useName";
import { text } from "./text";

/** The field for the name that a racer is shown under, which starts as the player's own. */
export function useRacerName() {
  const known = useRead(readPlayer).value?.name ?? "";
  const [edited, setEdited] = useState<string>();
  const name = edited ?? known;

  const field = {
    label: text().yourName,
    hint: text().nameHint,
    value: name,
    required: true,
    pattern: ".*\\S.*",
    maxLength: LONGEST_NAME,
    dir: "auto",
    autoComplete: "nickname",
    onChange: (event: { target: HTMLInputElement }) => setEdited(event.target.value),
  };
  return { field, newName: name === known ? undefined : name };
}
