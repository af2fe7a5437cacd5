import { expect, onTestFinished, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { addAgent } from "../../agents/roster.ts";
import { createDesk } from "../../app/desk.ts";
import { examine } from "../../app/doctor.ts";
import { parseEnvironment } from "../../app/environment.ts";
import { replayRecording } from "../../lab/replay/exact/replay.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { runScenario } from "../../lab/scenario.ts";
import { serve } from "../../server/serve.ts";
import { scratchFile } from "../shop/scratch.ts";
import { png } from "../support/files.ts";
import { fakeAgent, officialAgent, says, TOPICS, task } from "./fake-agent.ts";

const REPAIR = "Can the workshop repair the earbuds from ORD-3300?";
const ANSWER = "A repair takes 6 working days. Its reference is RP-77120.";
const SHOWN = `From our partner Workshop:\n${ANSWER}`;
const caller = { customerId: "cus_demo" };

async function open(entry, settings, roster) {
  const remoteAgents = entry && { workshop: entry };
  const desk = await createDesk({
    databaseUrl: ":memory:",
    roster,
    settings: { remoteAgents, ...settings },
  });
  onTestFinished(() => desk.close());
  return desk;
}

function conversation(desk) {
  const talk = {
    async say(message) {
      const answer = await desk.customers.chat(caller, { message, ticketId: talk.ticketId });
      talk.ticketId = answer.ticketId;
      return answer;
    },
    async escalation() {
      const events = await desk.store.tickets.events(talk.ticketId);
      return events.find(({ type }) => type === "escalated")?.escalation;
    },
  };
  return talk;
}

test("it is sent the customer's words and the listed records, for as long as the matter is its own", async () => {
  const agent = await fakeAgent(says("INPUT_REQUIRED", "Which side?"), says("COMPLETED", ANSWER));
  const headers = { Authorization: "Bearer workshop-secret" };
  const desk = await open({ ...agent.entry, headers, records: ["order"] });
  const talk = conversation(desk);
  await talk.say("What is your return policy?");
  expect(await talk.say(`${REPAIR} I paid with ch_3300, card 4242 4242 4242 4242.`)).toMatchObject({
    agent: "workshop",
    transfers: [{ from: "triage", to: "workshop" }],
  });
  expect((await talk.say("the left one")).reply).toBe(SHOWN);
  expect((await talk.say("I want a refund for ORD-3300")).offer.amount).toBe(4900);

  const [first, second, third] = agent.calls.map(({ params }) => params.message);
  expect(agent.calls[0].headers.authorization).toBe(headers.Authorization);
  expect(first.parts).toMatchObject([
    { text: expect.stringContaining(REPAIR) },
    { data: { records: [{ ref: "order:ORD-3300" }] } },
  ]);
  expect(JSON.stringify(first)).not.toMatch(/policy|4242|cus_demo|line1|paidWith|What to do|tkt_/);
  expect(second).toMatchObject({ taskId: "their-task", contextId: "their-context" });
  expect(third).toBeUndefined();

  const recording = await exportTicket(desk, talk.ticketId);
  expect(recording.inexact).toBeUndefined();
  expect(JSON.stringify(recording)).not.toMatch(/workshop-secret|127\.0\.0\.1/);
  expect(await replayRecording(recording)).toMatchObject({ difference: undefined, missing: [] });
  expect(agent.calls).toHaveLength(2);
});

test.each(["handoff", "single", "supervisor"])(
  "addAgent gives it a handoff in %s",
  async (topology) => {
    const agent = await fakeAgent(...Array(5).fill(says("COMPLETED", ANSWER)));
    const roster = addAgent(defaultRoster, { name: "workshop", ...agent.entry });
    const talk = conversation(await open(undefined, { topology }, roster));
    // Going to and fro is no bounce while each message gets its answer.
    for (const _ of [1, 2, 3, 4]) {
      expect((await talk.say(REPAIR)).reply).toBe(SHOWN);
      expect((await talk.say("Where is my order ORD-3304?")).reply).toContain("ORD-3304");
    }
    expect(agent.calls[0].params.message.parts).toEqual([{ text: REPAIR }]);

    const { answers } = await runScenario({ roster, messages: [REPAIR] });
    expect([answers[0].status, agent.calls.length]).toEqual(["with_human", 4]);
  },
);

test("whatever goes wrong, a person gets the ticket and the cause, and the ticket replays", async () => {
  const agent = await fakeAgent();
  const desk = await open({ ...agent.entry, timeoutMs: 1_500, links: ["workshop.example"] });
  const faults = [
    [() => {}, "no answer in time"],
    [(response) => response.status(500).send("secret trace"), "HTTP 500"],
    [(response) => response.redirect(307, "/rpc"), "HTTP 307"],
    [(response) => response.send("<html>"), "not A2A"],
    [says("COMPLETED", "a ".repeat(600_000)), /not A2A|could not be reached/],
    [{ error: { code: -32603, message: "secret trace" } }, "answered with an error"],
    [says("FAILED", "secret trace"), "TASK_STATE_FAILED"],
    [says("COMPLETED"), "empty_reply"],
    [says("COMPLETED", "Your refund of $49.00 has been issued."), "unbacked_refund"],
    [says("COMPLETED", "See https://workshop.example.evil.example/book"), "unbacked_fact"],
  ];
  for (const [answer, cause] of faults) {
    agent.answers.push(answer);
    const talk = conversation(desk);
    expect((await talk.say(REPAIR)).status).toBe("with_human");
    const { reason, detail } = await talk.escalation();
    expect([reason, detail]).toEqual(["remote_failed", expect.stringMatching(cause)]);
    if (!/time|refund/.test(cause)) continue;
    expect((await exportTicket(desk, talk.ticketId)).inexact).toBeUndefined();
  }
  expect(agent.calls).toHaveLength(faults.length);
});

test("it is believed on its own prices, and on no amount of the shop's or the customer's", async () => {
  const agent = await fakeAgent();
  const desk = await open(agent.entry);
  const sent = [
    "A repair costs $15. Please quote your order number.",
    "We charge 25 dollars an hour, and the deductible is 10% of that.",
    "Our prices:\n- Battery: $22.50\n- Case: $31",
    "It would be about $35, which you can pay by credit card. Would you like that?",
    "La reparación cuesta 15,00 $ y tarda seis días.",
  ];
  const withheld = [
    "Enjoy $75!",
    "Your order costs $75.",
    "The price of ORD-3300 is $75.",
    "The shop's restocking fee is $75.",
    "Your gift card balance is $75.",
    "A repair costs $75. The shop can refund that.",
    "A repair costs $75. You were overcharged by the shop, by $75.",
    "Your discount is 35% of the price.",
    "Su saldo es de 75,00 $.",
  ];
  const through = [];
  for (const text of [...sent, ...withheld]) {
    agent.answers.push(says("COMPLETED", text));
    const { reply } = await conversation(desk).say(REPAIR);
    if (reply === `From our partner Workshop:\n${text}`) through.push(text);
  }
  expect([through, agent.answers]).toEqual([sent, []]);

  agent.answers.push(says("COMPLETED", sent[0]), says("COMPLETED", "Your balance is $15."));
  const talk = conversation(desk);
  await talk.say(REPAIR);
  await talk.say(REPAIR);
  expect((await talk.escalation()).detail).toContain("unbacked_fact");
});

test("a yes to its question takes no earlier offer, and a photo for it goes to a person", async () => {
  const questions = ["Is it the left one?", "Can you show it?"];
  const agent = await fakeAgent(...questions.map((it) => says("INPUT_REQUIRED", it)));
  const desk = await open(agent.entry);
  const talk = conversation(desk);
  await talk.say("I want a refund for ORD-3300");
  await talk.say(REPAIR);
  expect((await talk.say("yes")).reply).toContain(questions[1]);
  const { ticketId } = talk;
  expect(await desk.store.ledger.ofTicket(ticketId)).toMatchObject([{ status: "offered" }]);

  await desk.customers.chat(caller, { message: "", ticketId, files: [{ content: png() }] });
  expect((await talk.escalation()).detail).toContain("only files");
  expect(agent.calls).toHaveLength(2);
});

test("a request that it turns down comes back, and goes to a person at the bounce cap", async () => {
  const agent = await fakeAgent(says("REJECTED"), says("REJECTED"));
  const desk = await open(agent.entry);
  const talk = conversation(desk);
  const { transfers } = await talk.say(REPAIR);
  expect(transfers.slice(0, 2).map(({ to }) => to)).toEqual(["workshop", "triage"]);
  expect((await talk.escalation()).reason).toBe("bounce_cap");
  expect((await exportTicket(desk, talk.ticketId)).inexact).toBeUndefined();
});

test("an operator who takes the ticket during the wait keeps it", async () => {
  const agent = await fakeAgent(async () => {
    const { items } = await desk.store.tickets.queue({ limit: 1 });
    await desk.operators.take(items[0].id, "Ana");
    return says("COMPLETED", ANSWER);
  });
  const desk = await open(agent.entry);
  const { reply, status, ticketId } = await conversation(desk).say(REPAIR);
  expect([reply.includes(ANSWER), status]).toEqual([false, "with_human"]);
  expect((await exportTicket(desk, ticketId)).inexact).toBeUndefined();
});

test("a slow task is asked for again, a forgotten one begun anew, and version 0.3 spoken", async () => {
  const artifacts = [{ artifactId: "a", parts: [{ text: ANSWER }] }];
  const agent = await fakeAgent(
    says("WORKING"),
    { result: task("COMPLETED", "Finished.", { artifacts }) },
    { error: { code: -32001, message: "Not found" } },
    { result: { message: { messageId: "m", role: "ROLE_AGENT", parts: [{ text: ANSWER }] } } },
    {
      result: {
        kind: "message",
        messageId: "m",
        role: "agent",
        parts: [{ kind: "text", text: ANSWER }],
      },
    },
  );
  const talk = conversation(await open(agent.entry));
  for (const _ of [1, 2]) expect((await talk.say(REPAIR)).reply).toBe(SHOWN);
  agent.card = {
    ...{ name: "Old", description: "", version: "1", protocolVersion: "0.3.0" },
    ...{ url: `${agent.url}/rpc`, capabilities: {}, skills: [] },
    ...{ defaultInputModes: [], defaultOutputModes: [] },
  };
  expect((await conversation(await open(agent.entry)).say(REPAIR)).reply).toBe(SHOWN);
  expect(agent.calls.map(({ method, params }) => [method, params.message?.contextId])).toEqual([
    ["SendMessage", undefined],
    ["GetTask", undefined],
    ["SendMessage", "their-context"],
    ["SendMessage", undefined],
    ["message/send", undefined],
  ]);
});

test("the official server answers over HTTP+JSON, with no model call under router-first", async () => {
  const desk = await open((await officialAgent(ANSWER)).entry, { routing: "router-first" });
  const { reply, ticketId } = await conversation(desk).say("Can the workshop repair this?");
  const events = await desk.store.tickets.events(ticketId);
  expect([reply, events.some(({ type }) => type === "model_called")]).toEqual([SHOWN, false]);
});

test("one message can hold a request for it and one for the desk, whose offer stays the desk's", async () => {
  const agent = await fakeAgent(says("INPUT_REQUIRED", "Which model is it?"));
  const talk = conversation(await open(agent.entry));
  const both = await talk.say(
    "I want a refund for ORD-3300. Also, can the workshop repair my lamp?",
  );
  expect([both.offer.amount, both.reply]).toEqual([4900, expect.stringContaining("Which model")]);
  const { reply } = await talk.say("Yes please. And how long does shipping take?");
  expect([reply, agent.calls.length]).toEqual([expect.stringContaining("$49.00"), 1]);
});

test("two desks that name each other open one ticket each, and count hops together", async () => {
  const [toFirst, toSecond] = [await fakeAgent(), await fakeAgent()];
  const servers = [];
  async function deskBehind(own, other) {
    const origins = servers.map(({ url }) => url);
    const desk = await open({ ...other.entry, origins }, { a2a: { enabled: true } });
    const server = await serve(desk, { port: 0 });
    onTestFinished(() => server.close());
    servers.push(server);
    // Neither desk's port is known before the other starts, so a fake holds its card.
    own.card.supportedInterfaces[0].url = `${server.url}/a2a`;
    return desk;
  }
  const desks = [await deskBehind(toFirst, toSecond), await deskBehind(toSecond, toFirst)];
  desks[0].roster.agents.at(-1).remote.origins.push(servers[1].url);

  const talk = conversation(desks[0]);
  await talk.say("Can the workshop repair this?");
  expect((await talk.escalation()).detail).toContain("its own staff");
  for (const { store } of desks) {
    expect((await store.tickets.queue({ limit: 9 })).items).toMatchObject([{ owner: "human" }]);
  }

  const relayed = (hops) =>
    desks[1].customers.chat(caller, { message: REPAIR, relay: { hops, via: [] } });
  expect(await relayed(5)).toMatchObject({ status: "with_human", transfers: [] });
  await expect(relayed(6)).rejects.toThrow("the limit is 5");
});

test("doctor names a missing variable or card, and follows a card to no other origin", async () => {
  const agent = await fakeAgent();
  const headers = { Authorization: `Bearer \${WORKSHOP_TOKEN}` };
  async function finding(entry, variables = { WORKSHOP_TOKEN: "t" }) {
    const settings = { remoteAgents: { workshop: { ...agent.entry, headers, ...entry } } };
    const DESK_CONFIG = scratchFile("desk.yaml", JSON.stringify(settings));
    const environment = { DESK_CONFIG, DATABASE_URL: ":memory:", ...variables };
    const findings = await examine(() => parseEnvironment(environment));
    const { status, message } = findings.find(({ name }) => name === "a2a workshop") ?? findings[0];
    return `${status}: ${message}`;
  }
  agent.card.supportedInterfaces.push({ url: "127.0.0.1:50051", protocolBinding: "GRPC" });
  expect(await finding()).toMatch(/^ok: "Workshop" speaks A2A 1.0/);
  expect(await finding({}, {})).toMatch(/^failed: remoteAgents.workshop needs .*WORKSHOP_TOKEN/);
  expect(await finding({ card: `${agent.url}/nothing` })).toMatch(/^failed: It has no card there/);
  agent.card.supportedInterfaces[0].url = (await fakeAgent()).url;
  expect(await finding()).toMatch(/^failed: .*`origins`/);
  expect(agent.calls).toEqual([]);
});

test("a remote agent with tools, or with a bad address, is refused", () => {
  const add = (entry) => () => addAgent(defaultRoster, { name: "w", topics: TOPICS, ...entry });
  expect(add({ card: "workshop" })).toThrow(/card.*must be an address/);
  expect(add({ card: "https://workshop.example/card", tools: [] })).toThrow(/tools/);
});
