import { expect, test } from "vitest";
import { formatInviteCode, parseInviteCode } from "./inviteCode";

const code = "BOIL2345WXYZ67QR";

test.each([code, formatInviteCode(code), " boil 2345 wxyz 67qr\n", "801L–2345–WXYZ–67QR", `Join us: https://example.com/play/#join=${code}.`])("%j is read as its code", (typed) => {
  expect(parseInviteCode(typed)).toBe(code);
});

test.each(["", code.slice(1), `${code}A`, "https://example.com/#join=", "https://example.com/#pair=ABCD-EFGH"])("%j is no code", (typed) => {
  expect(parseInviteCode(typed)).toBeNull();
});
