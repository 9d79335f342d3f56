import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeProblem } from "./problems";

const spec = readFileSync(new URL("../../../api/openapi.yaml", import.meta.url), "utf8");
const codes = new Set(spec.match(/(?<=urn:fivesix:problem:)\w+/g));

/** The page retries the first three, and a player can do nothing about the others. */
const WITHOUT_A_SENTENCE = ["rate_limited", "unavailable", "internal_error", "invalid_request", "idempotency_key_reused", "not_found", "method_not_allowed"];
const HANDLED_BY_THEIR_SCREENS = ["invalid_pairing_code", "invalid_recovery_code", "device_not_found", "passkey_not_found"];
const OPERATORS_ALONE = ["puzzle_in_play", "player_not_found"];

test("every problem in the spec has a sentence of its own", () => {
  const say = (code, field) => describeProblem({ code, field, title: "Raw", detail: "Raw" });
  const general = say("unheard_of");
  expect(codes).toContain("wrong_turn");
  expect([...codes].filter((code) => say(code) === general && ![...WITHOUT_A_SENTENCE, ...HANDLED_BY_THEIR_SCREENS, ...OPERATORS_ALONE].includes(code))).toEqual([]);
  expect([...codes, "unheard_of"].filter((code) => say(code).includes("Raw"))).toEqual([]);
  expect(say("invalid_request", "name")).toContain("32");
});
