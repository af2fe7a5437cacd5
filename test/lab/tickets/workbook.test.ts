import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { orderExport } from "../../support/order-export.ts";
import { customer, readFile, ticketsIn } from "./scratch.ts";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A cell is text, a number, or `{ days }` for a date. */
function workbook(sheets) {
  const cell = (value, at) =>
    typeof value === "string"
      ? `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll("<", "&lt;")}</t></is></c>`
      : `<c r="${at}" s="${value.days ? 1 : 0}"><v>${value.days ?? value}</v></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((it, column) => cell(it, `${"ABCDE"[column]}${index + 1}`)).join("")}</row>`;
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${each((it) => `<sheet name="${it}" r:id="${it}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((it) => `<Relationship Id="${it}" Type="${RELATIONS}/worksheet" Target="worksheets/${it}.xml"/>`)}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  };
  for (const [name, rows] of Object.entries(sheets)) {
    parts[`xl/worksheets/${name}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  }
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

const HEADER = ["Ticket ID", "Customer Email", "Created At", "Description"];

it("reads the sheets of tickets, below a title and above a total, and passes over the others", async () => {
  const book = workbook({
    Notes: [
      ["Column", "Description"],
      ["Ticket ID", "Its number"],
    ],
    March: [
      ["Tickets"],
      HEADER,
      [7, "Zoe Li <zoe@example.com>", { days: 46082.5 }, "It broke.\nHelp"],
      ["Total", 1],
    ],
    April: [HEADER, [8, "", "soon", "Hello"]],
  });
  const { tickets, entries } = await readFile("t.xlsx", book, { timeZone: "Europe/Madrid" });
  expect(tickets).toEqual([
    {
      id: "7",
      customerEmail: "zoe@example.com",
      at: "2026-03-01T11:00:00.000Z",
      messages: [customer("It broke.\nHelp")],
    },
  ]);
  expect(entries.slice(1)).toMatchObject([
    { kind: "problem", origin: { file: expect.stringMatching(/t\.xlsx \(April\)$/), line: 2 } },
  ]);
});

it("refuses a workbook that unpacks past the limit, unread", async () => {
  const book = workbook({ One: [HEADER] });
  book.writeUInt32LE(2 ** 30, book.indexOf("PK\x01\x02") + 24);
  await expect(readFile("t.xlsx", book)).rejects.toThrow("more than the limit of 100 MB");
});

it.each(["Total,,2", "Grand Total:,2,", ",Total: 2 tickets,"])(
  "skips the row %j, and no ticket",
  async (total) => {
    const rows = ["id,text,amount", "1,Total,1", "Total,is wrong,1", total];
    expect((await ticketsIn({ "t.csv": rows.join("\n") })).map(({ id }) => id)).toEqual([
      "1",
      "Total",
    ]);
  },
);

it("passes over the shop's orders in a folder of tickets", async () => {
  const files = {
    "orders.csv": orderExport({}),
    "t.xlsx": workbook({ One: [["Text"], ["Hello"]] }),
  };
  expect(await ticketsIn(files)).toEqual([{ id: "t-1", messages: [customer("Hello")] }]);
});

it("reads a whole number as one, however it is stored", async () => {
  const stored = ["7.0", "1.2345678E7", "12345678901234567890"];
  const rows = stored.map((text) => [{ toString: () => text }, "", "", "Hello"]);
  const tickets = await ticketsIn({ "t.xlsx": workbook({ Tickets: [HEADER, ...rows] }) });
  expect(tickets.map(({ id }) => id)).toEqual(["7", "12345678", "12345678901234567890"]);
});
