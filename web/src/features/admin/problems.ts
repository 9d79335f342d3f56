// What the editor is told when a request fails.

import { FivesixError } from "@fivesix/client";
import { mayHaveSucceeded } from "../../api/admin";
import { text } from "messages:editor/common";

const OWN_REFUSAL = "refused_by_page";

/** An error that is shown as this sentence, for a request whose own would not tell the editor enough. */
export const refusal = (sentence: string) => new FivesixError({ code: OWN_REFUSAL, status: 400, detail: sentence });

export function describeProblem({ code, field, status, message }: FivesixError): string {
  const { noAnswer, trouble, refused } = text();
  // The keys are a problem's code, or a code and the field at fault.
  const problems: Record<string, string> = text().problems;
  if (code === OWN_REFUSAL) return message;
  if (status === 0) return noAnswer;
  if (status >= 500 || code === "unreachable") return trouble;
  return problems[`${code} ${field}`] ?? problems[code] ?? refused(message);
}

/** Explains why a change failed, without claiming that it was not made if it may have been. */
export const describeWriteProblem = (problem: FivesixError) => (mayHaveSucceeded(problem) ? `${describeProblem(problem)} ${text().inDoubt}` : describeProblem(problem));
