import { useState } from "react";
import { readPlayer, rename } from "../../api/players";
import type { Call, Reply } from "../../api/retry";
import { useRead } from "../../ui/useServer";
import { LONGEST_NAME } from "../player/useName";
import { text } from "./text";

/** The field for the name that a racer is shown under, which starts as the player's own. */
export function useRacerName() {
  const known = useRead(readPlayer).value?.name ?? "";
  const [edited, setEdited] = useState<string>();
  const name = edited ?? known;

  /** Saves the name, if it is new, and then makes the request. */
  async function thenAsk<T>(ask: (call: Call) => Promise<Reply<T>>, call: Call): Promise<Reply<T>> {
    const problem = name === known ? undefined : (await rename(name, call)).problem;
    // A player whose name the site has locked races under that one.
    return problem && problem.code !== "forbidden" ? { problem } : ask(call);
  }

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
  return { field, thenAsk };
}
