import { expect, it } from "vitest";
import { readDate } from "../../../lab/tickets/dates.ts";

const dayFirst = { order: () => "dmy" };

it.each([
  "2024-03-05T15:00:00Z",
  "2024-03-05 16:00:00 +0100",
  "2024-03-05T10:00:00.000-05:00",
  "2024/3/5 15:00 UTC",
  "05.03.2024 15:00",
  "5/3/24, 3:00 PM",
  "05-Mar-24 15:00",
  "March 5th, 2024 at 10:00 am EST",
  "Tue, 05 Mar 2024 15:00:00 GMT",
  "05Mar2024 3:00:00,0 p.m.",
  "5. March 2024 - 14:30 GMT-00:30",
  "Tue Mar 05 2024 16:00:00 GMT+0100 (Central European Time)",
  "45356.625",
  1709650800,
  1709650800000,
])("reads %j", (written) => {
  expect(readDate(written, dayFirst)).toBe("2024-03-05T15:00:00.000Z");
});

it("takes a time with no zone in the zone given", () => {
  const style = { ...dayFirst, zone: "Europe/Madrid" };
  expect(readDate("2024-07-01 12:00", style)).toBe("2024-07-01T10:00:00.000Z");
});

it.each([
  "soon",
  "31/02/2024",
  "2024",
  "5 Foo 2024",
  "5 Junk 2024",
  "5/13/2024",
  "2024-03-05 25:00",
  "2024-03-05 15:00 IST",
])("does not guess at %j", (written) => {
  expect(() => readDate(written, dayFirst)).toThrow("is not a date");
});
