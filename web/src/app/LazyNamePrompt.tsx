import { useEffect, useState, type ComponentProps } from "react";
import { loadDialogs } from "./LazyDialog";

type Dialogs = Exclude<Awaited<ReturnType<typeof loadDialogs>>, "failed">;

/** The question for a name, whose code comes with the dialogs'. If that cannot be loaded, the question goes unasked. */
export function LazyNamePrompt(props: ComponentProps<Dialogs["NamePrompt"]>) {
  const [dialogs, setDialogs] = useState<Dialogs | "failed">();
  useEffect(() => void loadDialogs().then(setDialogs), []);
  return dialogs && dialogs !== "failed" && <dialogs.NamePrompt {...props} />;
}
