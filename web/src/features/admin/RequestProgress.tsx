import type { Problem } from "../../api/types";
import { Progress } from "../../ui/Progress";
import { explain, explainChange } from "./wording";

interface Props {
  of: { busy: boolean; problem?: Problem; retry?: () => void };
  /** Whether the request changes something. */
  changes?: boolean;
}

/** Shows how a `useRead` or a `useAction` is going, in the editor's words in place of a player's. */
export function RequestProgress({ of: { busy, problem, retry }, changes }: Props) {
  const describe = changes ? explainChange : explain;
  return <Progress of={{ busy, retry, fault: problem ? describe(problem) : "" }} />;
}
