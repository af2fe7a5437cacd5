import { randomUUID } from "node:crypto";
import { SendMessageRequest, Task } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { TaskNotCancelableError } from "@a2a-js/sdk/errors";
import { expect, test } from "vitest";
import { png } from "../support/files.ts";
import { heldModel, refusal, testServer, tokenFor } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";

function agentDesk({ settings, ...options } = {}) {
  return testServer({ ...options, settings: { a2a: { enabled: true }, ...settings } });
}

/** A customer's assistant, on the official client. It gives tasks as they are on the wire. */
async function assistant(url, token) {
  const client = await new ClientFactory().createFromUrl(url);
  const options = { serviceParameters: token ? { Authorization: `Bearer ${token}` } : {} };
  const read = (sent) => {
    const task = Task.toJSON(sent);
    const [{ text }, { data }] = task.status.message?.parts.concat({}) ?? [{}, {}];
    return { ...task, state: task.status.state.replace("TASK_STATE_", ""), text, data };
  };
  return {
    client,
    options,
    async send(content, task, { configuration, ...fields } = {}) {
      const parts = typeof content === "string" ? [{ text: content }] : content;
      const ids = { messageId: randomUUID(), taskId: task?.id, contextId: task?.contextId };
      const message = { ...ids, role: "ROLE_USER", parts, ...fields };
      const request = SendMessageRequest.fromJSON({ message, configuration });
      return read(await client.sendMessage(request, options));
    },
    get: async (id, historyLength) => read(await client.getTask({ id, historyLength }, options)),
  };
}

const ofCustomer = async (url, id = "cus_demo") => assistant(url, await tokenFor(id));

test("there is no card and no endpoint unless it is enabled", async () => {
  const { customer } = await testServer();
  expect((await customer.get("/.well-known/agent-card.json")).status).toBe(404);
  expect((await customer.post("/a2a", {})).status).toBe(404);
});

test("an offer awaits input, only consent pays it, and its task outlives a restart", async () => {
  const { url, desk } = await agentDesk();
  const mine = await ofCustomer(url);
  expect((await mine.client.getAgentCard()).skills.map(({ id }) => id)).toContain("return");
  const task = await mine.send(REFUND);
  expect(task.state).toBe("INPUT_REQUIRED");
  expect(task.data.offers).toMatchObject([{ kind: "refund", amount: 4900, status: "offered" }]);
  expect(await mine.send("ok thanks", task)).toMatchObject({ id: task.id, state: task.state });
  expect(await desk.paid()).toEqual([]);

  const restarted = await agentDesk({ store: desk.store, clock: desk.clock });
  const again = await ofCustomer(restarted.url);
  const { data, state } = await again.get(task.id);
  expect(state).toBe("INPUT_REQUIRED");
  const accept = [{ data: { accept: data.offers.at(-1).id } }];
  await expect(again.send([...accept, { text: "no, wait" }], task)).rejects.toThrow("on its own");
  const done = await again.send(accept, task);
  expect(done).toMatchObject({ id: task.id, state: "COMPLETED" });
  expect(done.artifacts[0].parts[0].text).toContain("$49.00");
  expect(await again.send(accept, task)).toEqual(done);
  expect(await desk.paid()).toEqual([4900]);

  const next = await again.send("What is your return policy?", { contextId: task.contextId });
  expect(next.id).not.toBe(task.id);
  expect([next.state, next.history.length, next.data.citations.length]).toEqual([
    "COMPLETED",
    2,
    1,
  ]);
  expect(await again.get(task.id, 1)).toMatchObject({ text: done.text, history: [{}] });
});

test("a repeated message is answered once, and an offer can be declined", async () => {
  const { url, desk } = await agentDesk();
  const mine = await ofCustomer(url);
  const twice = (...sent) => Promise.all([mine.send(...sent), mine.send(...sent)]);
  const [task, same] = await twice(REFUND, undefined, { messageId: "first" });
  expect(same).toEqual(task);
  const [paid] = await twice("yes", task, { messageId: "second" });
  expect([paid.state, paid.history.length, await desk.paid()]).toEqual(["COMPLETED", 4, [4900]]);

  const mug = await mine.send("I want to return one mug from ORD-3303");
  const declined = await mine.send([{ data: { decline: mug.data.offers[0].id } }], mug);
  expect(declined).toMatchObject({
    state: "COMPLETED",
    data: { offers: [{ status: "declined" }] },
  });
});

test("nobody else reads or answers a task, and a guest goes on with the token they get", async () => {
  const { url, desk } = await agentDesk();
  const task = await (await ofCustomer(url)).send(REFUND);
  for (const other of [await ofCustomer(url, "cus_empty"), await assistant(url)]) {
    const attempts = [
      () => other.get(task.id),
      () => other.send("yes", task),
      () => other.send([{ data: { accept: task.data.offers[0].id } }], task),
      () => other.client.cancelTask({ id: task.id }, other.options),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow("no such task");
  }
  await expect((await assistant(url, "forged")).send("yes", task)).rejects.toThrow("401");
  expect(await desk.paid()).toEqual([]);

  const asGuest = await (await assistant(url)).send(REFUND);
  expect(asGuest.data.offers).toEqual([]);
  const guest = await assistant(url, asGuest.metadata.guestToken);
  expect((await guest.get(asGuest.id)).text).toBe(asGuest.text);
});

test("a task is at work while its turn runs, and while staff owe it something", async () => {
  const model = heldModel();
  const { url, desk } = await agentDesk({ model });
  const mine = await ofCustomer(url);
  const configuration = { returnImmediately: true };
  const task = await mine.send("I want a refund for ORD-3306", undefined, { configuration });
  expect(task.state).toBe("WORKING");
  model.release();
  await desk.idle();
  const waiting = await mine.send("yes", task);
  expect([waiting.state, waiting.metadata.ticketStatus]).toEqual(["WORKING", "awaiting_approval"]);
  await desk.operators.approve(waiting.data.offers[0].id, "Ana");
  expect((await mine.get(task.id)).state).toBe("COMPLETED");

  const person = await mine.send("I want to talk to a person");
  expect(person.state).toBe("WORKING");
  await desk.operators.reply(person.contextId, "Ana", "Tell me more.");
  expect(await mine.get(person.id)).toMatchObject({
    state: "INPUT_REQUIRED",
    text: expect.stringContaining("Tell me more."),
  });
});

test("the client's stream gives the task, and cancelling it is refused and changes nothing", async () => {
  const { client, options, get } = await ofCustomer((await agentDesk()).url);
  const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: REFUND }] };
  const stream = client.sendMessageStream(SendMessageRequest.fromJSON({ message }), options);
  const events = [];
  for await (const { payload } of stream) events.push(payload);
  expect(events).toMatchObject([{ $case: "task" }]);
  const { id } = events[0].value;
  await expect(client.cancelTask({ id }, options)).rejects.toThrow(TaskNotCancelableError);
  expect((await get(id)).state).toBe("INPUT_REQUIRED");
});

test("a file's bytes are kept and its URL is not, and an operator's file reaches the task", async () => {
  const { url, desk, customer, operator } = await agentDesk();
  const mine = await ofCustomer(url);
  expect((await mine.client.getAgentCard()).defaultInputModes).toContain("image/png");
  const task = await mine.send([
    { text: "I want to talk to a person" },
    { raw: png({ padding: 700_000 }).toString("base64"), filename: "mug.png" },
    { raw: btoa("<html>"), filename: "page.png", mediaType: "image/png" },
    { url: `${url}/logo.png`, filename: "logo.png" },
  ]);
  const ticketId = task.contextId;
  const { messages } = await desk.customers.ticket({ customerId: "cus_demo" }, ticketId);
  expect(messages[0]).toMatchObject({
    attachments: [{ name: "mug.png" }],
    refusedFiles: [{ cause: "unsupported_type" }, { cause: "unavailable" }],
  });

  const upload = `/api/operator/tickets/${ticketId}/attachments?name=label.png`;
  const { body: file } = await operator.send(upload, { method: "POST", body: png() });
  await desk.operators.reply(ticketId, "Ana", "", { attachments: [file.id] });
  const [{ id, name }] = (await mine.get(task.id)).data.attachments;
  const { status } = await customer.get(`/api/tickets/${ticketId}/attachments/${id}`);
  expect([name, status]).toEqual(["label.png", 200]);
});

test("messages share the chat's limit, and reading a task does not count as one", async () => {
  const { url, customer } = await agentDesk({ settings: { limits: { messagesPerMinute: 2 } } });
  const mine = await ofCustomer(url);
  const { id } = await mine.send("hello");
  for (const _ of [1, 2, 3]) await mine.get(id);
  await customer.chat("hello");
  await expect(mine.send("hello")).rejects.toThrow("429");
});

test("bad input gets the protocol's own errors", async () => {
  const { customer } = await agentDesk({ settings: { limits: { messagesPerMinute: 100 } } });
  const rpc = async (method, params, headers) =>
    (await customer.post("/a2a", { jsonrpc: "2.0", id: 1, method, params }, headers)).body;
  const send = (fields) =>
    rpc("SendMessage", { message: { messageId: "m", parts: [{ text: "hi" }], ...fields } });
  const refusals = [
    [send({ messageId: "" }), -32602, "messageId"],
    [send({ parts: [] }), -32602, "empty"],
    [send({ parts: [{ text: "a".repeat(8_001) }] }), -32602, "the limit is 8000"],
    [send({ parts: [{ data: { amount: 5 } }] }), -32005, "Send text"],
    [send({ parts: [{ data: { accept: "off_1" } }] }), -32602, "taskId"],
    [send({ taskId: "a.1", contextId: "b" }), -32602, "another context"],
    [send({ metadata: { handoffDesk: { hops: -9, via: [] } } }), -32602, "hops"],
    [rpc("SendMessage", {}), -32602, "no message"],
    [rpc("GetTask", { id: "a\u0000" }), -32001, "no such task"],
    [rpc("SendStreamingMessage", {}), -32004, "SendMessage and GetTask"],
    [rpc("message/send", {}), -32601, "method"],
    [rpc("GetTask", { id: "a" }, { "A2A-Version": "0.3" }), -32009, "1.0"],
  ];
  for (const [answer, code, words] of refusals) {
    expect((await answer).error).toMatchObject({ code, message: expect.stringContaining(words) });
  }
  for (const body of [null, [], 7]) {
    expect((await customer.post("/a2a", body)).body.error.code).toBe(-32602);
  }
  const headers = { "content-type": "application/json" };
  const broken = await customer.send("/a2a", { method: "POST", body: "{", headers });
  expect(refusal(broken)).toEqual([400, "invalid_json"]);
});
