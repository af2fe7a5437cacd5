import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Feeds } from "../../server/feeds.ts";
import { client, refusal, testServer } from "../support/http.ts";

const LIVE = /^: live/;

async function withOffer() {
  const running = await testServer();
  const { ticketId } = (await running.customer.chat("I want a refund for ORD-3300")).body;
  return { ...running, ticketId, path: `/api/tickets/${ticketId}/events` };
}

describe("a ticket's feed", () => {
  it("gives what the customer may see so far, and then what happens", async () => {
    const { customer, operator, ticketId, path } = await withOffer();
    const feed = await customer.feed(path);
    const types = (await feed.until(LIVE)).map(({ type }) => type);
    expect(types).toEqual(["message", "transfer", "offer", "message"]);
    await operator.post(`/api/operator/tickets/${ticketId}/note`, { text: "Private" });
    await operator.post(`/api/operator/tickets/${ticketId}/reply`, { text: "Two\n\nlines" });
    const live = await feed.until(/lines/);
    expect(live.at(-1).message).toMatchObject({ role: "operator", text: "Two\n\nlines" });
    expect(JSON.stringify(live)).not.toContain("Private");
  });

  it("resumes after Last-Event-ID, which wins over ?after", async () => {
    const { customer, path } = await withOffer();
    const read = async (query, headers) => (await customer.feed(path + query, headers)).until(LIVE);
    const all = await read("");
    expect(await read(`?after=${all[0].id}`)).toEqual(all.slice(1));
    expect(await read(`?after=${all[0].id}`, { "last-event-id": all[1].id })).toEqual(all.slice(2));
    const refused = await customer.get(path, { headers: { "last-event-id": "x" } });
    expect(refusal(refused)).toEqual([400, "invalid_request"]);
  });

  it("takes over from the ticket's lastEventId with nothing lost or repeated", async () => {
    const { customer, ticketId, path } = await withOffer();
    const { lastEventId } = (await customer.get(`/api/tickets/${ticketId}`)).body;
    await customer.chat("no", { ticketId });
    const events = await (await customer.feed(`${path}?after=${lastEventId}`)).until(LIVE);
    expect(events.flatMap(({ message }) => message?.number ?? [])).toEqual([3, 4]);
  });

  it("answers HEAD at once", async () => {
    const { customer, path } = await withOffer();
    const { headers } = await customer.send(path, { method: "HEAD" });
    expect(headers.get("content-type")).toBe("text/event-stream");
  });

  it("is open at most 20 times for one customer, and frees a place on closing", async () => {
    const { customer, path } = await withOffer();
    const feeds = await Promise.all(Array.from({ length: 20 }, () => customer.feed(path)));
    expect((await customer.feed(path)).status).toBe(429);
    feeds[0].close();
    await vi.waitFor(async () => expect((await customer.feed(path)).status).toBe(200), 20_000);
  });

  it("holds no place for a client that left before it began", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const leaving = client(`http://127.0.0.1:${server.address().port}`).open("/");
    const [, response] = await once(server, "request");
    leaving.destroy();
    await once(response, "close");
    const follow = vi.fn(async () => () => undefined);
    await new Feeds().serve("key", { get: () => "0" }, response, follow);
    expect(follow).not.toHaveBeenCalled();
  });

  it("ends when the server closes", async () => {
    const { customer, server, path } = await withOffer();
    const feed = await customer.feed(path);
    await feed.until(LIVE);
    await server.close();
    expect(await feed.until()).toEqual([]);
  });
});
