import { useState } from "react";
import { usePlayer } from "../../ui/playerQueries";
import { MAX_NAME_LENGTH } from "../player/useName";
import { text } from "messages:game/races";

/** Props for the racer's name field, which defaults to the player's name. */
export function useRacerName() {
  const known = usePlayer().value?.name ?? "";
  const [edited, setEdited] = useState<string>();
  const name = edited ?? known;

  const field = {
    label: text().yourName,
    hint: text().nameHint,
    value: name,
    required: true,
    pattern: ".*\\S.*",
    maxLength: MAX_NAME_LENGTH,
    dir: "auto",
    autoComplete: "nickname",
    onChange: (event: { target: HTMLInputElement }) => setEdited(event.target.value),
  };
  return { field, newName: name === known ? undefined : name };
}
