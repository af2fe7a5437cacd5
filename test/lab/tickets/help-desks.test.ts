import { describe, expect, it } from "vitest";
import { agent, customer, folderOf, jsonLines, readPaths, ticketsIn } from "./scratch.ts";

describe("Zendesk", () => {
  const ticket = { id: 7, requester_id: 1, status: "open", description: "It broke" };
  const other = { ...ticket, id: 8, description: "Hello" };
  const comments = [
    { id: 1, author_id: 1, public: true, body: "It broke", html_body: "" },
    { id: 2, author_id: 2, public: false, body: "Looks odd" },
    { id: 3, author_id: 2, public: true, body: "", html_body: "<p>Which&nbsp;order?</p>" },
  ];
  const reworded = [{ ...comments[0], body: "", html_body: "It broke" }, ...comments.slice(1)];
  const talk = { id: "7", messages: [customer("It broke"), agent("Which order?")] };
  const hello = { id: "8", messages: [customer("Hello")] };

  it.each([
    ["one a line", { "e.json": jsonLines(other, { ...ticket, comments }) }],
    ["apart", { "c.json": { comments }, "t.json": { tickets: [other, ticket] } }],
    ["apart, in a folder", { "c/8.json": { comments }, "t.json": [other, ticket] }],
    ["named for the ticket", { "7.json": { comments: reworded }, "t.json": [other, ticket] }],
  ])("reads comments %s", async (_, files) => {
    expect(await ticketsIn(files)).toEqual([hello, talk]);
  });

  it("reads comments alone, taking the first author as the customer", async () => {
    expect(await ticketsIn({ "c.json": { comments } })).toEqual([{ ...talk, id: "c-1" }]);
  });

  it("finds the customer among the users", async () => {
    const users = [{ id: 1, name: "Zoe", email: "zoe@example.com", external_id: "cus_1" }];
    expect(await ticketsIn({ "t.json": { ticket: other }, "u.json": { users } })).toEqual([
      { ...hello, customerId: "cus_1", customerEmail: "zoe@example.com" },
    ]);
  });

  const chat = (name, fields) => {
    const lines = [
      "(16:12:54) Shop Bot: How can I help?",
      `(16:13:31) ${name}: It broke.`,
      "Order: ORD-7",
      `(16:13:40) ${name} uploaded: photo.jpg`,
      "(04:20:00 PM) *** Sam joined the chat ***",
      "(04:22:11 PM) Sam: Sorry: I will look.",
    ];
    const merged = { id: 5, author_id: -1, public: true, body: "Request #6 was merged." };
    return [{ id: 4, author_id: -1, public: true, body: lines.join("\n"), ...fields }, merged];
  };
  const opened = (name) => {
    const text = `Conversation with ${name}`;
    const first = { id: 3, author_id: 1, public: true, body: text };
    return {
      ...ticket,
      subject: text,
      description: text,
      is_public: false,
      comments: [first, ...chat(name)],
    };
  };

  it.each([
    ["an unnamed visitor", { "t.json": opened("Web User 6ae1") }],
    ["the name in the subject", { "t.json": opened("Zoe Li") }],
    [
      "the requester's name, in a private comment",
      {
        "t.json": { ...ticket, comments: chat("Zoe Li", { public: false }) },
        "u.json": { users: [{ id: 1, name: "Zoe Li", role: "end-user" }] },
      },
    ],
  ])("reads a chat's transcript as its turns, by %s", async (_, files) => {
    const messages = [
      agent("How can I help?"),
      customer("It broke.\nOrder: ORD-7"),
      agent("Sorry: I will look."),
    ];
    expect(await ticketsIn(files)).toEqual([{ id: "7", messages }]);
  });

  it("does not guess who the customer is in a transcript", async () => {
    const files = { "t.json": { ...ticket, comments: chat("Zoe Li") } };
    expect((await readPaths([folderOf(files)])).problems).toEqual([
      expect.stringContaining("add the export of users"),
    ]);
  });

  it("leaves out deleted and private tickets, with their comments", async () => {
    const note = { ...ticket, id: 9, description: "Looks odd", comments: [comments[1]] };
    const tickets = [{ ...ticket, status: "deleted" }, note, other];
    expect(await ticketsIn({ "c.json": { comments }, "t.json": { tickets } })).toEqual([hello]);
  });
});

describe("Freshdesk", () => {
  const ticket = { id: 7, status: 2, description: "<b>It broke</b>", description_text: "It broke" };
  const conversations = [
    { id: 1, ticket_id: 7, incoming: false, private: true, body: "Looks odd" },
    { id: 2, ticket_id: 7, incoming: false, private: false, body: "<div>Which order?</div>" },
    { id: 3, ticket_id: 7, incoming: true, private: false, body_text: "ORD-7" },
  ];
  const messages = [customer("It broke"), agent("Which order?"), customer("ORD-7")];

  it.each([
    ["included", { "t.json": { ...ticket, conversations } }],
    ["apart", { "a.json": [ticket, { ...ticket, id: 8, spam: true }], "b.json": conversations }],
    [
      "on pages",
      {
        "a.json": ticket,
        "b.json": conversations.slice(0, 2),
        "c.json": conversations.slice(1),
        "d.json": [],
      },
    ],
  ])("reads conversations %s", async (_, files) => {
    expect(await ticketsIn(files)).toEqual([{ id: "7", messages }]);
  });

  it("reads conversations alone", async () => {
    expect(await ticketsIn({ "c.json": conversations })).toEqual([
      { id: "7", messages: messages.slice(1) },
    ]);
  });

  it("keeps apart two exports that use the same ids", async () => {
    const files = { "a/t.json": ticket, "b/t.json": ticket, "b/c.json": conversations };
    expect((await ticketsIn(files)).map((read) => read.messages.length)).toEqual([1, 3]);
  });
});

it("reads a list of Intercom conversations, without notes and events", async () => {
  const [zoe, sam] = [{ type: "user", email: "zoe@example.com" }, { type: "admin" }];
  const conversation_parts = [
    { part_type: "assignment", body: null, author: sam },
    { part_type: "note", body: "<p>Looks odd</p>", author: sam },
    { part_type: "comment", body: "<p>Which order?</p>", author: sam },
  ];
  const conversation = {
    type: "conversation",
    id: "9",
    created_at: 1710495000,
    source: { body: "<p>It broke</p>", author: zoe },
    contacts: { contacts: [{ id: "x", external_id: "cus_1" }] },
    conversation_parts: { conversation_parts },
  };
  expect(await ticketsIn({ "c.json": { conversations: [conversation] } })).toEqual([
    {
      id: "9",
      customerId: "cus_1",
      customerEmail: "zoe@example.com",
      at: "2024-03-15T09:30:00.000Z",
      messages: [customer("It broke"), agent("Which order?")],
    },
  ]);
});
