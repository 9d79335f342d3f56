import type { RetryReason } from "./transport.ts";
import type { Clue, Problem } from "./types.ts";

type Known<Code> = Code extends string ? (string extends Code ? never : Code) : never;

/** The codes that this release knows. A later server may add more. */
export type ErrorCode = Known<Problem["code"]> | RetryReason;

/** The API refused a request, or the retries ran out. */
export class FivesixError extends Error {
  override name = "FivesixError";
  /** The API's code, such as "not_valid_word". If the API never answered, it says why. */
  declare code: Problem["code"] | RetryReason;
  /** The HTTP status, or 0 if the API never answered. A write may then have been applied or not. */
  declare status: number;
  /** The field at fault, if there is one. */
  declare field?: string;
  /** For "ignores_clue": the clue that was ignored. */
  declare clue?: Clue;

  constructor(problem: Pick<FivesixError, "code" | "status" | "field" | "clue"> & { detail: string }) {
    super(problem.detail);
    Object.assign(this, problem);
  }
}

/** Whether an error is a `FivesixError`, with one of these codes if any are given. */
export function isFivesixError(error: unknown): error is FivesixError;
export function isFivesixError<Code extends ErrorCode>(error: unknown, ...codes: Code[]): error is FivesixError & { code: Code };
export function isFivesixError(error: unknown, ...codes: string[]) {
  return error instanceof FivesixError && (codes.length === 0 || codes.includes(error.code));
}

/** Resolves to undefined if the request fails with one of these codes, or with any `FivesixError` if none are given. */
export function ignoring<T>(request: Promise<T>, ...codes: ErrorCode[]): Promise<T | undefined> {
  return request.catch((error: unknown) => {
    if (isFivesixError(error, ...codes)) return undefined;
    throw error;
  });
}
