import { describe, expect, it } from "vitest";
import { FILE_BYTES } from "../../domain/attachment.ts";
import { DAY_MS } from "../../domain/clock.ts";
import { PDF, png } from "../support/files.ts";
import { client, refusal, testServer, tokenFor } from "../support/http.ts";

const upload = (who, body, name = "a.png") =>
  who.send(`/api/attachments?${new URLSearchParams({ name })}`, { method: "POST", body });

describe("a customer's file", () => {
  it("goes up, rides on one message, and comes down only to its customer and to staff", async () => {
    const { url, customer, stranger, nobody, operator } = await testServer();
    const photo = png({ padding: 150_000 });
    const { body: file } = await upload(customer, photo, 'ma "tasse" 壊れた.html');
    expect(file).toMatchObject({ type: "image/png", bytes: photo.length });
    const attachments = [file.id];
    const notFound = [404, "attachment_not_found"];
    expect(refusal(await stranger.chat("Mine", { attachments }))).toEqual(notFound);

    const message = { attachments, messageId: "m1" };
    const { ticketId } = (await customer.chat("", message)).body;
    expect((await customer.chat("", message)).body.ticketId).toBe(ticketId);
    expect(refusal(await customer.chat("Again", { attachments }))).toEqual(notFound);

    const path = `/tickets/${ticketId}/attachments/${file.id}`;
    const authorization = `Bearer ${await tokenFor("cus_demo")}`;
    const response = await fetch(`${url}/api${path}`, { headers: { authorization } });
    expect(Buffer.from(await response.arrayBuffer()).equals(photo)).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "image/png",
      "content-disposition": expect.stringMatching(/^attachment; .*\.html\.png$/),
      "content-security-policy": "default-src 'none'; sandbox",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    expect((await operator.get(`/api/operator${path}`)).status).toBe(200);
    expect((await customer.get(`/api/operator${path}`)).status).toBe(401);
    for (const who of [stranger, nobody]) expect((await who.get(`/api${path}`)).status).toBe(404);
    const own = (await stranger.chat("Hello")).body.ticketId;
    expect(refusal(await stranger.get(`/api${path.replace(ticketId, own)}`))).toEqual(notFound);
  });

  it("is refused past each limit, with the cause", async () => {
    const { url, desk, customer, nobody } = await testServer();
    expect(refusal(await upload(customer, "<svg/>"))).toEqual([415, "unsupported_media_type"]);
    expect((await upload(customer)).body.error.message).toContain("it is empty");
    const tooLarge = await upload(customer, Buffer.alloc(FILE_BYTES + 1));
    expect(refusal(tooLarge)).toEqual([413, "body_too_large"]);

    const guest = client(url, (await upload(nobody, PDF)).body.guestToken);
    const ids = [];
    while (ids.length < 29) ids.push((await upload(guest, PDF)).body.id);
    expect(refusal(await upload(nobody, PDF))).toEqual([429, "rate_limited"]);
    const send = (attachments) => guest.chat("Here", { attachments });
    expect(refusal(await send(ids.slice(0, 6)))).toEqual([413, "too_many_files"]);
    expect((await send(ids.slice(0, 5))).status).toBe(200);

    desk.clock.advance(DAY_MS);
    await upload(guest, PDF);
    const parts = await desk.store.db.selectFrom("attachment_parts").selectAll().execute();
    expect(parts).toHaveLength(6);
  });

  it("can come from the stock AI SDK client", async () => {
    const { customer } = await testServer();
    const url = `data:image/png;base64,${png().toString("base64")}`;
    const parts = [{ type: "file", filename: "mug.png", url }];
    await customer.post("/api/chat/stream", { messages: [{ id: "1", role: "user", parts }] });
    const [{ id }] = (await customer.get("/api/tickets")).body.tickets;
    const { messages } = (await customer.get(`/api/tickets/${id}`)).body;
    expect(messages[0].attachments).toMatchObject([{ name: "mug.png" }]);
  });
});
