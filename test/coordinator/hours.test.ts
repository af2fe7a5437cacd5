import { describe, expect, it } from "vitest";
import { answerDue } from "../../coordinator/messages/hours.ts";
import { settingsSchema } from "../../domain/settings.ts";

const ALWAYS = {
  days: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"],
  open: "00:00",
  close: "24:00",
};

describe("when an answer is due", () => {
  it.each([
    ["within the day", "2026-06-10T10:00Z", {}, "2026-06-10T14:00Z"],
    ["before opening", "2026-06-10T03:00Z", {}, "2026-06-10T13:00Z"],
    ["over the weekend", "2026-06-12T16:00Z", {}, "2026-06-15T12:00Z"],
    [
      "in the shop's zone",
      "2026-06-10T20:00Z",
      { timeZone: "America/New_York" },
      "2026-06-11T16:00Z",
    ],
    [
      "across a change of the clocks",
      "2026-03-27T20:00Z",
      { timeZone: "Europe/Madrid" },
      "2026-03-30T11:00Z",
    ],
    ["round the clock", "2026-06-13T22:30Z", ALWAYS, "2026-06-14T02:30Z"],
  ])("is counted in opening hours: %s", (_name, now, hours, due) => {
    expect(answerDue(new Date(now), settingsSchema.parse({ hours }).hours)).toEqual(new Date(due));
  });
});
