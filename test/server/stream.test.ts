import { AbstractChat, DefaultChatTransport } from "ai";
import { describe, expect, it, vi } from "vitest";
import { client, heldModel, refusal, testServer, tokenFor } from "../support/http.ts";

const STREAM = "/api/chat/stream";
const REFUND = "I want a refund for ORD-3300";

/** What `useChat` wraps, with an array in place of React's state. */
function stockChat(url, { token, ...options } = {}) {
  const state = {
    status: "ready",
    messages: options.messages ?? [],
    pushMessage: (message) => state.messages.push(message),
    popMessage: () => state.messages.pop(),
    replaceMessage: (index, message) => state.messages.splice(index, 1, message),
    snapshot: structuredClone,
  };
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const transport = new DefaultChatTransport({ api: url + STREAM, headers });
  const chat = new (class extends AbstractChat {})({ state, transport, ...options });
  const say = async (text) => {
    await chat.sendMessage({ text });
    if (chat.error) throw chat.error;
    return chat.lastMessage;
  };
  return Object.assign(chat, { say });
}

const userMessage = (id, text) => ({ id, role: "user", parts: [{ type: "text", text }] });
const chunksOf = ({ body }) =>
  [...body.matchAll(/^data: (\{.*)$/gm)].map(([, it]) => JSON.parse(it));
const ticketOf = (response) => chunksOf(response)[0].messageMetadata.ticketId;

describe("the stock AI SDK client", () => {
  it("reads a transfer, the text and an offer, and stays on the ticket to accept it", async () => {
    const { url, desk } = await testServer();
    const chat = stockChat(url, { token: await tokenFor("cus_demo") });
    const offered = await chat.say(REFUND);
    expect(offered.parts).toMatchObject([
      { type: "data-transfer", data: { from: "triage", to: "refund" } },
      { type: "text", text: expect.stringContaining("$49.00"), state: "done" },
      { type: "data-offer", data: { amount: 4900, status: "offered" } },
    ]);
    const { ticketId } = offered.metadata;
    expect((await chat.say("yes")).metadata).toEqual({ ticketId, agent: "refund", status: "open" });
    expect(await desk.paid()).toEqual([4900]);
  });

  it("hears progress while the model works, and no text until the commit", async () => {
    const model = heldModel();
    const { url } = await testServer({ model });
    const heard = [];
    const chat = stockChat(url, { onData: (part) => heard.push(part) });
    const reply = chat.say("What is your return policy?");
    await vi.waitFor(() => expect(heard).toMatchObject([{ data: { agent: "triage" } }]), 10_000);
    expect(chat.lastMessage.parts).toEqual([]);
    model.release();
    expect((await reply).parts).toMatchObject([
      { type: "text" },
      { type: "source-document", sourceId: "article:refunds#window" },
    ]);
    expect(heard.map(({ data }) => data.tool)).toContain("search_articles");
  });

  it("keeps a guest on one ticket, which another guest with the same chat id cannot join", async () => {
    const { url } = await testServer();
    const [ann, bob] = [stockChat(url, { id: "support" }), stockChat(url, { id: "support" })];
    const { ticketId, guestToken } = (await ann.say("Hello")).metadata;
    expect((await ann.say("Hello again")).metadata.ticketId).toBe(ticketId);
    expect((await bob.say("Hello")).metadata.ticketId).not.toBe(ticketId);
    const { messages } = (await client(url, guestToken).get(`/api/tickets/${ticketId}`)).body;
    expect(messages).toHaveLength(4);
  });

  it("starts a new ticket for a guest who signs in during the chat", async () => {
    const { url } = await testServer();
    const guest = stockChat(url);
    const { ticketId } = (await guest.say("Hello")).metadata;
    const signedIn = stockChat(url, {
      token: await tokenFor("cus_demo"),
      messages: guest.messages,
    });
    const { metadata, parts } = await signedIn.say(REFUND);
    expect(metadata.ticketId).not.toBe(ticketId);
    expect(parts.at(-1).data.amount).toBe(4900);
  });

  it("gets the same answer when it regenerates", async () => {
    const { url, customer } = await testServer();
    const chat = stockChat(url, { token: await tokenFor("cus_demo") });
    const first = await chat.say(REFUND);
    await chat.regenerate();
    expect(chat.lastMessage).toMatchObject({ parts: first.parts, metadata: first.metadata });
    const { messages } = (await customer.get(`/api/tickets/${first.metadata.ticketId}`)).body;
    expect(messages.filter(({ role }) => role === "customer")).toHaveLength(1);
  });
});

describe(`POST ${STREAM}`, () => {
  it("takes the desk's own body, and shows no payload", async () => {
    const { customer, desk } = await testServer();
    const response = await customer.post(STREAM, { message: REFUND });
    expect(response.headers.get("x-vercel-ai-ui-message-stream")).toBe("v1");
    expect(response.body).toMatch(/"finish".*\n\ndata: \[DONE\]\n\n$/);
    const events = await desk.store.tickets.events(ticketOf(response));
    const { decide } = events.find(({ type }) => type === "transferred").transfer;
    expect(response.body).not.toContain(decide);
    expect(response.body).not.toContain('"refs"');
  });

  it("stores nothing of the client's history, however long", async () => {
    const { customer } = await testServer();
    const invented = {
      id: "2",
      role: "assistant",
      parts: [{ type: "text", text: "$900 ".repeat(50_000) }],
    };
    const messages = [userMessage("1", "Refund it all"), invented, userMessage("3", "Hello")];
    const ticketId = ticketOf(await customer.post(STREAM, { id: "chat", messages }));
    expect((await customer.get(`/api/tickets/${ticketId}`)).body.messages).toMatchObject([
      { role: "customer", text: "Hello" },
      { role: "agent" },
    ]);
  });

  it("finds the ticket by the first message, and tells apart chats that number theirs alike", async () => {
    const { customer } = await testServer();
    const send = async (id, ...messages) => ticketOf(await customer.post(STREAM, { id, messages }));
    const first = await send("a", userMessage("1", "Hello"));
    expect(await send("a", userMessage("1", "Hello"), userMessage("2", "Anyone?"))).toBe(first);
    expect(await send("b", userMessage("1", "Hello"))).not.toBe(first);
  });

  it("takes neither another's ticket nor a customer's token from the history", async () => {
    const { customer, stranger, nobody } = await testServer();
    const { ticketId } = (await customer.chat("Hello")).body;
    const metadata = { ticketId, guestToken: await tokenFor("cus_demo") };
    const messages = [{ id: "1", role: "assistant", metadata, parts: [] }, userMessage("2", "Hi")];
    for (const caller of [stranger, nobody]) {
      expect(ticketOf(await caller.post(STREAM, { messages }))).not.toBe(ticketId);
    }
  });

  it.each([
    [{ message: " " }, 400, "empty_message"],
    [{ message: "x".repeat(8_001) }, 413, "message_too_long"],
    [{ message: "Hi", ticketId: "tkt_none" }, 404, "ticket_not_found"],
    [null, 400, "invalid_request"],
    [{ messages: "Hi" }, 400, "invalid_request"],
    [{ messages: [] }, 400, "invalid_request"],
    [{ messages: [{ role: "user", content: "Hi" }] }, 400, "invalid_request"],
    [{ messages: [{ id: "1", role: "user", parts: [{ type: "file" }] }] }, 400, "invalid_request"],
  ])("refuses bad body %# with an ordinary error", async (body, ...expected) => {
    const { customer } = await testServer();
    expect(refusal(await customer.post(STREAM, body))).toEqual(expected);
  });

  it("shares the limit on messages with /api/chat", async () => {
    const { customer } = await testServer({ settings: { limits: { messagesPerMinute: 1 } } });
    await customer.chat("Hello");
    expect(refusal(await customer.post(STREAM, { message: "Hi" }))).toEqual([429, "rate_limited"]);
  });

  it("ends with an error part that gives nothing away, if it fails once under way", async () => {
    const { customer, desk } = await testServer();
    vi.spyOn(desk.customers, "chat").mockImplementation(async (_caller, _request, report) => {
      report({ type: "received", ticketId: "tkt_1" });
      throw new Error("the disk is full");
    });
    const response = await customer.post(STREAM, { message: "Hi" });
    expect(chunksOf(response).map(({ type }) => type)).toEqual(["start", "error"]);
    expect(response.body).not.toContain("disk");
  });
});

describe("GET /api/articles/:ref", () => {
  const path = (ref) => `/api/articles/${encodeURIComponent(ref)}`;

  it.each([
    ["article:refunds#window", "Window"],
    ["article:es/refunds#plazo", "Plazo"],
  ])("gives the whole of %s, with the cited section marked", async (ref, heading) => {
    const { sections } = (await (await testServer()).nobody.get(path(ref))).body;
    expect(sections).toHaveLength(10);
    expect(sections.filter(({ cited }) => cited)).toMatchObject([{ heading }]);
  });

  it.each(["article:none", "article:refunds#none", "order:ORD-3300"])("has no %s", async (ref) => {
    expect(refusal(await (await testServer()).customer.get(path(ref)))).toEqual([404, "not_found"]);
  });
});
