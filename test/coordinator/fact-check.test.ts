import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unbackedFacts } from "../../coordinator/reply-check/fact-check.ts";

const GIVEN = {
  conversation: [{ customer: "Write to me at ana@example.org about ORD-3303" }],
  today: "June 10, 2026",
  records: [
    {
      ref: "order:ORD-3303",
      deliveredOn: "June 1, 2026",
      trackingNumber: "GLX3305US",
      items: [
        { name: "Mug", quantity: 4, unitPrice: "$10.00" },
        { name: "Towel", quantity: 1, unitPrice: "$1,214.50" },
      ],
      tax: "$3.21",
    },
    {
      text: "Return it within 30 days, for a 10% fee. Shipping takes 3 to 5 business days, and the warranty is two years. Call +1 (415) 555-0100 from 9:00 to 17:00, or see https://help.example.com/returns.",
    },
  ],
  refunds: [{ amount: "$19.44" }, { amount: "$49.00" }, { amount: "$24.00" }],
  toolResults: [{ credit: 2750 }],
};
const check = (reply, locale = "en") =>
  unbackedFacts(reply, GIVEN, {
    locales: [locale],
    now: new Date("2026-06-10T10:00Z"),
    timeZone: "UTC",
  });

describe("passes", () => {
  test.each([
    ["Order #3303 came on 1 June, 9 days ago, and ord-3303's tracking is **GLX3305US**."],
    ["You have until July 1, 2026, which is 30 days, or a 30-day window. It was 06/01/2026."],
    ["The 4 mugs cost $40, 3 of them $30.00, and with the towel and tax it was $1,257.71."],
    ["Your 3 refunds come to $92.44, and 2 of them to 68.44 USD."],
    ["You paid $49.00 and $10.00, so $59.00 in all, and the one is $39 more."],
    ["It takes 3–5 business days, and has a 2-year (24 months) warranty. The fee is 10%."],
    ["Call 415-555-0100 between 9 am and 5 pm, or see help.example.com."],
    ["We will write to ana@example.org. Your credit is $27.50."],
    ["1. Mug\n2. Towel\n17. Nothing"],
    ["Sie kam am 1. Juni 2026, kostete 1.214,50 $ und braucht 3 bis 5 Werktage.", "de"],
    ["Livrée le 1er juin pour 1\u202f214,50 $US, sous 30 jours.", "fr"],
    ["ORD-3303は2026年6月1日に届きました。３０日以内で、49ドルです。", "ja"],
    ["订单ORD-3303已于6月1日送达，需要3至5个工作日。", "zh"],
    ["٣٠", "ar"],
  ])("%s", (reply, locale) => expect(check(reply, locale)).toEqual([]));
});

describe("names", () => {
  test.each([
    ["Track it at https://track.example-parcel.com/lamp.", "https://track.example-parcel.com/lamp"],
    ["See help.example.com/refund-form", "help.example.com/refund-form"],
    ["Write to returns@example.com.", "returns@example.com"],
    ["Ring our hotline on 1-800-555-0142.", "1-800-555-0142"],
    ["You have 120 days to return it.", "120"],
    ["You have 4 weeks.", "4"],
    ["The warranty is 3 years.", "3"],
    ["You were charged $999.00 for ORD-3303.", "$999.00"],
    ["You were charged $30.03.", "$30.03"],
    ["Your return number is RMA-1182.", "RMA-1182"],
    ["ORD-3304 is late.", "ORD-3304"],
    ["It will arrive on June 24.", "June 24"],
    ["It came on June 1, 2025.", "June 1, 2025"],
    ["We are open until 8 pm.", "8"],
    ["The fee is 15%.", "15"],
    ["We have 250 in stock.", "250"],
    ["49 Euro sind unterwegs.", "49 Euro", "de"],
    ["Sie haben 14 Werktage Zeit.", "14", "de"],
    ["6月24日に届きます。", "6月24日", "ja"],
    ["٩٠", "90", "ar"],
  ])("%s", (reply, fact, locale) => expect(check(reply, locale)).toEqual([fact]));
});

test("a text is always borne out by itself", () => {
  const pieces = fc.constantFrom(
    ..."$|€|1|20|305|,|.| |-|:|/|%|June|days|ORD|x|\n|a.com|円|月|日".split("|"),
  );
  const setting = { locales: ["ja"], now: new Date(0), timeZone: "UTC" };
  const holds = (parts) => unbackedFacts(parts.join(""), [parts.join("")], setting).length === 0;
  fc.assert(fc.property(fc.array(pieces, { maxLength: 12 }), holds), { seed: 1, numRuns: 1_000 });
});

test.each([
  [["I refunded $31.10.", "And $7.75 more."], "That is $38.85.", "That is $38.86."],
  ["It is order 9502126", "I cannot find W9502126.", "I cannot find W9502127."],
  [{ a: {}, b: {}, c: {} }, "There are 3.", "There are 4."],
])("from %j follows %j, and not %j", (given, follows, invented) => {
  const setting = { locales: [], now: new Date(0), timeZone: "UTC" };
  expect([follows, invented].map((it) => unbackedFacts(it, given, setting).length)).toEqual([0, 1]);
});
