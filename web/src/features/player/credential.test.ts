import { expect, test } from "vitest";
import { parseCredential } from "./credential";

test.each(["K7Q0-M1XZ", "k7q0m1xz", " k7qo mlxz\n", "K7QO–MIXZ", "Ｋ７Ｑ０－Ｍ１ＸＺ", "Here: https://example.com/puzzle/#pair=K7Q0-M1XZ."])(
  "%j is read as a code",
  (typed) => expect(parseCredential(typed)).toEqual({ proof: { pairing_code: "K7Q0M1XZ" } }),
);

test("a released link is read as its token", () => {
  expect(parseCredential("https://example.com/#player=aB-c_9 ")).toEqual({ token: "aB-c_9" });
});

test.each(["", "K7Q0-M1X", "K7Q0-M1XZZ", "K7Q0-M1X!", "#pair=", "#player=", "#player=é", "https://example.com/"])("%j is neither", (typed) =>
  expect(parseCredential(typed)).toBeNull(),
);
