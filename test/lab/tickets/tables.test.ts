import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { MAX_RECORD_BYTES } from "../../../lab/tickets/lines.ts";
import { readRows } from "../../../lab/tickets/table-rows.ts";
import { agent, customer, readFile, ticketsIn } from "./scratch.ts";

const header = "Ticket ID,Customer Email,Ticket Subject,Ticket Description,Created at";
const rows = '1,zoe@example.com,ORD-7,"It’s a 27"" lamp.\nIt broke",2024-02-01\n2,,,Hi,2024-03-15';
const clean = `${header}\n${rows}\n`;
const tickets = [
  {
    id: "1",
    customerEmail: "zoe@example.com",
    at: "2024-02-01T00:00:00.000Z",
    messages: [customer('ORD-7\n\nIt’s a 27" lamp.\nIt broke')],
  },
  { id: "2", at: "2024-03-15T00:00:00.000Z", messages: [customer("Hi")] },
];
const dated = (a: string, b: string) => clean.replace("2024-02-01", a).replace("2024-03-15", b);

describe("a row a ticket", () => {
  it.each([
    ["a clean file", clean],
    ["semicolons", clean.replaceAll(",", ";")],
    ["tabs in UTF-16", iconv.encode(clean.replaceAll(",", "\t"), "utf-16le", { addBOM: true })],
    ["a sep= line", `\uFEFFsep=~\r\n${clean.replaceAll(",", "~").replaceAll("\n", "\r\n")}`],
    ["Windows-1252", iconv.encode(clean, "windows-1252")],
    ["spaces after commas", clean.replaceAll(",", ", ")],
    ["no-break spaces", clean.replaceAll(" ", "\u00a0")],
    ["another header case", `${header.toUpperCase().replaceAll(" ", "_")}\n${rows}`],
    ["title and empty rows", `Messages\n"March, 2024",,\n\n${header}\n,,,,\n${rows}\n\n,,,,\n`],
    ["a repeated header", clean.replace("\n2,", `\n${header}\n2,`)],
    ["the day first", dated("01/02/2024", "15/03/2024")],
    ["the month first", dated("2/1/24", "3/15/24")],
  ])("reads %s", async (_, content) => {
    expect(await ticketsIn({ "t.csv": content })).toEqual(tickets);
  });

  it("reads expectations and tags, and leaves out deleted tickets", async () => {
    const content = `text,status,tags,expect.route,Expected refunded\nHi,open,"a, b",refund|human,4999.0\nGone,Deleted`;
    expect(await ticketsIn({ "t.csv": content })).toEqual([
      {
        id: "t-1",
        messages: [customer("Hi")],
        tags: ["a", "b"],
        expect: { route: ["refund", "human"], refunded: 4999 },
      },
    ]);
  });

  it("keeps the empty cells of a quoted row with tabs", async () => {
    expect(await ticketsIn({ "t.tsv": 'id\temail\ttext\n"1"\t\t"Hi"' })).toEqual([
      { id: "1", messages: [customer("Hi")] },
    ]);
  });

  it("takes a loose quote as text", async () => {
    const read = await ticketsIn({ "t.tsv": 'id\ttext\n1\tA 27" lamp\n2\t"New" it says' });
    expect(read.map(({ messages }) => messages[0]?.text)).toEqual(['A 27" lamp', '"New" it says']);
  });

  it.each([
    ["an unclosed quote", '2,"Oh', "a quote is not closed"],
    ["an unclosed quote over lines", '2,"Oh\nno', "Lines 3 to 4 were left out"],
    ["a cell too many", "2,Oh, no", "has 3 cells"],
    ["no text", "2,", "no message text"],
    ["a huge line", `2,${"x".repeat(2 * MAX_RECORD_BYTES)}`, "limit of 1 MB"],
    ["a huge cell of lines", `2,"${`${"x".repeat(999)}\n`.repeat(2000)}"`, "limit of 1 MB"],
  ])("reports %s with its line, and goes on", async (_, bad, message) => {
    for (const after of ["3,Ho\n4,Ha", '3,"Ho"\n4,Ha']) {
      const read = await readFile("t.csv", `id,text\n1,Hi\n${bad}\n${after}`);
      expect(read.tickets.map(({ id }) => id)).toEqual(["1", "3", "4"]);
      expect(read.problems).toEqual([expect.stringMatching(new RegExp(`^3: .*${message}`))]);
    }
  });
});

it("gathers a row a message by ticket and time, without private notes", async () => {
  const content = `conversation_id,Author type,Email,Body,Sent at,Public
a,Agent,sam@shop.example,<p>Which order?</p>,2024-03-15 10:00,true
b,End user,raul@example.com,Hi,2024-03-15 11:00,true
a,Agent,sam@shop.example,Looks odd,2024-03-15 10:05,false
a,End user,zoe@example.com,It broke,2024-03-15 09:00,true`;
  expect(await ticketsIn({ "t.csv": content })).toMatchObject([
    { id: "b", messages: [customer("Hi")] },
    {
      id: "a",
      customerEmail: "zoe@example.com",
      at: "2024-03-15T09:00:00.000Z",
      messages: [customer("It broke"), agent("Which order?")],
    },
  ]);
});

describe("an ambiguous table", () => {
  const one = { messages: [customer("Hi")] };
  const two = { messages: [customer("Hi"), agent("Yes?")] };
  it.each([
    [
      "--date-order",
      "text,date\nHi,01/02/2024",
      { dateOrder: "mdy" },
      { at: "2024-01-02T00:00:00.000Z" },
    ],
    ["--text-column", "Id,Subject,Requester\n1,Hi,Zoe", { textColumn: "subject" }, one],
    ["--text-column", "Description,Comment\nHi,Ho", { textColumn: "Description" }, one],
    ["--role-column", "id,who,text\n1,user,Hi\n1,bot,Yes?", { roleColumn: "who" }, two],
    ["--row", "id,text\n1,Hi\n1,Ho", { row: "message" }, { messages: ["Hi", "Ho"].map(customer) }],
    ["--agent-role", "id,author,text\n1,Zoe,Hi\n1,Sam,Yes?", { agentRole: "Sam, Kim" }, two],
    ["--id-column", "ref,role,text\n1,user,Hi\n1,agent,Yes?", { idColumn: "ref" }, two],
    ["--delimiter", "id~text\n1~Hi", { delimiter: "~" }, one],
  ])("names %s, which settles it", async (flag, content, options, ticket) => {
    await expect(readFile("t.csv", content)).rejects.toThrow(flag);
    expect(await ticketsIn({ "t.csv": content }, options)).toMatchObject([ticket]);
  });

  it("is refused for dates in both orders, or a misspelt expectation", async () => {
    await expect(readFile("t.csv", dated("20/01/2024", "01/20/2024"))).rejects.toThrow("line 4");
    await expect(readFile("t.csv", "text,expect.rout\nHi,refund")).rejects.toThrow("Rename it");
  });
});

it("gives back any quoted cells with their lines, wherever a batch ends", () => {
  const cell = fc
    .tuple(fc.string({ unit: fc.constantFrom('"', ",", "\n", "a", "é", " ") }), fc.nat(3000))
    .map(([text, padding]) => "x".repeat(padding) + text);
  const property = fc.property(fc.array(fc.tuple(cell, cell), { size: "medium" }), (table) => {
    const lines: { number: number; text: string }[] = [];
    const expected = table.map((cells) => {
      const line = lines.length + 1;
      const row = cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(",");
      for (const text of row.split("\n")) lines.push({ number: lines.length + 1, text });
      return { line, cells };
    });
    expect([...readRows(lines, ",", "t.csv")]).toEqual(expected);
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});
