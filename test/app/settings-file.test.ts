import { expect, test } from "vitest";
import { parseSettings, readSettingsFile } from "../../app/settings-file.ts";
import { scratchFile } from "../shop/scratch.ts";

const read = (text: string | Buffer) => readSettingsFile(scratchFile("desk.yaml", text));

test("returns what the file gives, with no defaults filled in", () => {
  const text = "\uFEFFshopName:\u00a0Café\r\nhours:\r\n  open: 9:30\r\n";
  expect(read(Buffer.from(text, "utf16le"))).toEqual({ shopName: "Café", hours: { open: "9:30" } });
});

test.each(["", "# nothing yet\n", "---\n", "limits:\nrefunds:\n  # windowDays: 7\n"])(
  "an empty file or section is the defaults: %j",
  (text) => {
    expect(read(text)).toEqual({});
  },
);

test("names and choices may be in another case, and numbers in quotes", () => {
  const text = `Mode: Draft
shopname: "1984"
languages: [EN]
REFUNDS: { WindowDays: "14", lateFeePercent: '7.5', dailyCap: { eur: "100" } }
hours: { days: [Mon, SAT] }
prices: { GPT-x: { Input: "0.5", output: 2 } }`;
  expect(parseSettings(read(text), "it")).toMatchObject({
    mode: "draft",
    shopName: "1984",
    languages: ["en"],
    refunds: { windowDays: 14, lateFeePercent: 7.5, dailyCap: { EUR: 100 } },
    hours: { days: ["mon", "sat"] },
    prices: { "GPT-x": { input: 0.5, output: 2 } },
  });
});

test.each([
  ["mode: live\nMode: draft", "line 2: Mode: is not a known field: did you mean mode?"],
  ["Limits:\n  Bounces: '0'", "line 2: limits.bounces: must be at least 1"],
  ['refunds:\n  approvalAbove: {USD: "50.00"}', "whole number of minor units"],
  ["Refunds:\n  ApprovalAbove: {usd: 50.00}", "must be in minor units"],
  ["refunds:\n  windowDay: 7", "line 2: refunds.windowDay: is not a known field: did you mean"],
  ["refunds:\n  late_fee_percent: 5", "did you mean refunds.lateFeePercent?"],
  ["refunds:\nwindowDays: 7", "line 2: windowDays: is not a known field: did you mean refunds."],
  ["refunds: {windowDays:7}", "put a space after the colon"],
  ["flavour: red", "use one of shopName, "],
  ["\nlimits:\n  hopsPerTurn: 0", "line 3: limits.hopsPerTurn: must be at least 1"],
  ["hours:\n  days:\n    - mon\n    - funday", "line 4: hours.days[1]: must be one of mon, tue"],
  ["refunds:\n  dailyCap:\n    dollars: 5", "line 3: refunds.dailyCap.dollars: must be a three-"],
  ["refunds:\n  approvalAbove: {USD: 50.00}", "approvalAbove.USD: must be in minor units"],
  ["returns:\n  fee: {USD: 5.00}", "fee.USD: must be in minor units"],
  ["staff:\n  limits:\n    agent: {USD: 100.00}", "agent.USD: must be in minor units"],
  ["limits:\n\tbounces: 2", "desk.yaml, line 2: not valid YAML: indent with spaces"],
  ["shopName: A\nshopName: B", "line 2: not valid YAML: this name is given twice"],
  ["shopName: *missing", "not valid YAML"],
  ["just some words", "must be lines of `name: value`"],
])("names the line, the field and the fix for %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("parseSettings fills in the defaults, and names its source in an error", () => {
  expect(parseSettings({ refunds: { windowDays: 7 }, limits: null }, "options")).toMatchObject({
    refunds: { windowDays: 7, lateFeePercent: 10 },
    limits: { hopsPerTurn: 5 },
  });
  expect(() => parseSettings({ limit: {} }, "options")).toThrow(/^options .*did you mean limits/s);
});
