import { describe, expect, test } from "vitest";
import { checkFile } from "../../coordinator/attachments/check-file.ts";
import { FILE_BYTES } from "../../domain/attachment.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { testDesk } from "../support/desk.ts";
import { PDF, png } from "../support/files.ts";

const caller = { customerId: "cus_demo" };
const hex = (text) => Buffer.concat([Buffer.from(text, "hex"), Buffer.alloc(64)]);

describe("a file's check", () => {
  test.each([
    ["a.png", png(), "a.png", "image/png"],
    ["long-comment.png", png({ padding: 100_000 }), "long-comment.png", "image/png"],
    ["IMG_1.JPEG", hex("ffd8ffe000104a464946"), "IMG_1.JPEG", "image/jpeg"],
    ["IMG_2.HEIC", hex("00000018667479706865696300000000"), "IMG_2.HEIC", "image/heic"],
    ["C:\\Users\\me\\receipt", PDF, "receipt.pdf", "application/pdf"],
    ["page.html", png(), "page.html.png", "image/png"],
    ["a\u202egnp.exe\r\n\0x", png(), "agnp.exe x.png", "image/png"],
    [undefined, PDF, "file.pdf", "application/pdf"],
  ])("takes %j by its content", async (given, content, name, type) => {
    expect(await checkFile({ name: given, content })).toMatchObject({ name, type });
  });

  test.each([
    ["unsupported_type", Buffer.from("<html><script>alert(1)</script>")],
    ["unsupported_type", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ["unsupported_type", hex("504b0304")],
    ["empty", Buffer.alloc(0)],
    ["too_large", Buffer.concat([png(), Buffer.alloc(FILE_BYTES)])],
  ])("refuses one as %s", async (cause, content) => {
    expect(await checkFile({ name: "a.png", content })).toEqual({ name: "a.png", cause });
  });
});

describe("a channel's files", () => {
  test("are stored once and whole, and those refused cost the message no word", async () => {
    const { customers, store } = await testDesk();
    const photo = png({ padding: 200_000 });
    const files = [
      { name: "photo.png", content: photo },
      { name: "virus.png", content: Buffer.from("MZ") },
      { name: "film.mov", cause: "too_large" },
      ...["a", "b", "c", "d", "e"].map((name) => ({ name, content: PDF })),
    ];
    const request = { message: "Where is my order?", messageId: "m1", files };
    const { ticketId } = await customers.chat(caller, request);
    await customers.chat(caller, request);

    const [message] = (await customers.ticket(caller, ticketId)).messages;
    expect(message.text).toBe("Where is my order?");
    expect(message.refusedFiles).toEqual([
      { name: "virus.png", cause: "unsupported_type" },
      { name: "film.mov", cause: "too_large" },
      { name: "e.pdf", cause: "too_many" },
    ]);
    const [first] = await store.attachments.ofMessage(ticketId, message);
    expect(first.content.equals(photo)).toBe(true);
    expect(await store.attachments.ofTicket(ticketId)).toHaveLength(5);

    await erase(store.db, caller.customerId, (terms) => terms);
    for (const table of ["attachments", "attachment_parts"]) {
      expect(await store.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });

  test("need no words, and go to a person if none of them can be kept", async () => {
    const { customers } = await testDesk();
    const send = (content) => customers.chat(caller, { message: "", files: [{ content }] });
    expect(await send(png())).toMatchObject({ status: "open" });
    expect(await send(Buffer.from("a voice message"))).toMatchObject({ status: "with_human" });
  });
});
