import { describe, expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { checkFile } from "../../coordinator/attachments/check-file.ts";
import { FILE_BYTES } from "../../domain/attachment.ts";
import { exportTicket } from "../../lab/replay/export.ts";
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
    const desk = await testDesk();
    const send = (content) => desk.customers.chat(caller, { message: "", files: [{ content }] });
    expect((await send(png())).reply).toContain("Thank you for the file");
    const { status, ticketId } = await send(Buffer.from("a voice message"));
    expect(status).toBe("with_human");
    expect((await exportTicket(desk, ticketId)).inexact).toBeUndefined();
  });
});

/** The stub, with what it was sent. With `blind`, it refuses a picture as a text-only server does. */
function watchedModel({ blind = false } = {}) {
  const stub = createStubModel(defaultRoster);
  const inputs = [];
  function getResponse(request) {
    inputs.push(JSON.stringify(request.input));
    if (blind && inputs.at(-1).includes("input_image"))
      throw Object.assign(new Error(), { status: 400 });
    return stub.getResponse(request);
  }
  return { inputs, getResponse };
}

describe("what agents see", () => {
  const photo = png({ padding: 1_000_000 });
  const request = {
    message: "The earbuds in ORD-3300 arrived broken, I want a refund",
    files: [
      { name: "Dana's passport.png", content: photo },
      { name: "Dana.mov", cause: "too_large" },
    ],
  };

  test.each([
    [false, false, 0],
    [true, false, 2],
    [true, true, 2],
  ])("showPhotos %s, on a blind model %s", async (showPhotos, blind, requestsWithPhoto) => {
    const model = watchedModel({ blind });
    const desk = await testDesk({ model, settings: { showPhotos } });
    const { offer, ticketId } = await desk.customers.chat(caller, request);
    expect(offer.amount).toBe(4900);
    const encoded = `data:image/png;base64,${photo.toString("base64")}`;
    expect(model.inputs.filter((it) => it.includes(encoded))).toHaveLength(requestsWithPhoto);
    for (const input of model.inputs) expect(input.includes('\\"kind\\":\\"photo\\"')).toBe(true);
    expect((await desk.store.tickets.get(ticketId)).tokens).toBeLessThan(30_000);

    const recording = await exportTicket(desk, ticketId);
    expect(recording.inexact).toBeUndefined();
    expect(JSON.stringify(recording)).not.toMatch(/passport|base64/);
  });
});

describe("returns.photoRequired", () => {
  const settings = { returns: { photoRequired: true } };

  test.each([
    ["The earbuds in ORD-3300 arrived broken, I want a refund", "", "refund"],
    ["My earbuds arrived broken, please refund them", "Here is a photo of the damage", "refund"],
    [
      "The earbuds in ORD-3300 arrived broken, please send a replacement",
      "here you go",
      "replacement",
    ],
    [
      "Los auriculares del pedido ORD-3300 llegaron rotos, quiero un reembolso",
      "aquí está",
      "refund",
    ],
  ])("%j waits for a photo, which a PDF is not", async (complaint, caption, kind) => {
    const { customers } = await testDesk({ settings });
    const { ticketId, reply, offers } = await customers.chat(caller, { message: complaint });
    expect([reply, offers]).toEqual([expect.stringMatching(/photo|foto/), []]);
    const send = (content) =>
      customers.chat(caller, { ticketId, message: caption, files: [{ content }] });
    expect(await send(PDF)).toMatchObject({ reply, offers: [] });
    expect((await send(png())).offer).toMatchObject({ kind, subject: "order:ORD-3300" });
  });

  test("leaves an ordinary return alone", async () => {
    const desk = await testDesk({ settings });
    expect((await desk.conversation().say("I want a refund for ORD-3300")).offers).toHaveLength(1);
  });
});
