// Error messages for players. The API's own `detail` is meant for programmers, and is never shown.

import type { FivesixError, RetryReason } from "@fivesix/client";
import { text as problemMessages } from "messages:game/problems";
import { text as retryMessages } from "messages:game/retries";

export const describeRetry = (retryReason: RetryReason) => retryMessages()[retryReason];

export function describeProblem({ code, field }: FivesixError): string {
  // The keys are a problem's code, or a code and the field at fault.
  const sentences: Record<string, string> = problemMessages();
  return sentences[`${code} ${field}`] ?? sentences[code] ?? problemMessages().other;
}
