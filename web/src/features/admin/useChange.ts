import { useState } from "react";
import { useMutation } from "../../ui/serverState";

/** Makes one change at a time, and keeps the sentence that says what it did. `ChangeStatus` shows that. */
export function useChange() {
  const { isPending, problem, mutate } = useMutation();
  const [done, setDone] = useState("");

  /** `request` is not aborted when its dialog closes, so that the page is read again only once it has ended. */
  function make(request: () => Promise<string>) {
    if (isPending) return;
    setDone("");
    mutate(request, setDone);
  }

  return { isPending, problem, done, make, dismiss: () => setDone("") };
}
