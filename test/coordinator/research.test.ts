import { describe, expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { faultyModel, script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { fakeClock, testDesk } from "../support/desk.ts";

const WINDOW = "What is your refund window?";
const WARRANTY = "How long is the earbuds warranty?";
const SHIPPING = "How long does shipping take?";
const BROAD = `${WINDOW} ${WARRANTY} ${SHIPPING}`;
const stub = createStubModel(defaultRoster);

const brief = (covers, more = {}) =>
  move.call("brief_worker", {
    covers,
    objective: covers,
    outputFormat: "",
    boundaries: "",
    tools: ["search_articles"],
    refs: [],
    ...more,
  });
const coversOf = ({ agent, message }) => agent === "worker" && JSON.parse(message).brief.covers;

/** Opens once it has been knocked on `count` times. */
function barrier(count = 1) {
  let open = () => {};
  let left = count;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, knock: () => --left === 0 && open() };
}

/** A desk whose alarms ring only when the test says so. */
async function setUp(fault = () => undefined, options = {}) {
  const alarms = new Set();
  const alarm = (ms, ring) => {
    const entry = { ms, ring };
    alarms.add(entry);
    return () => alarms.delete(entry);
  };
  const calls = [];
  const model = faultyModel(stub, (call) => {
    calls.push(call);
    return fault(call);
  });
  const desk = await testDesk({ model, clock: { ...fakeClock(), alarm }, ...options });
  return {
    desk,
    chat: desk.conversation(),
    callsOf: (agent) => calls.filter((call) => call.agent === agent),
    pending: () => [...alarms].sort((a, b) => a.ms - b.ms),
  };
}

/** The warranty's worker hangs. `stuck` opens once the other two have posted. */
async function withStuckWorker() {
  const arrived = barrier(3);
  const stage = await setUp((call) => {
    if (call.agent === "worker") arrived.knock();
    return coversOf(call) === WARRANTY ? move.hang() : undefined;
  });
  await stage.chat.say("Hello");
  const answer = stage.chat.say(BROAD);
  await arrived.opened;
  // The turn's, the plan's and one worker's.
  await expect.poll(() => stage.pending().length).toBe(3);
  return { ...stage, answer };
}

describe("workers", () => {
  test("overlap: none is answered until all three are waiting on the model", async () => {
    const all = barrier(3);
    const { chat } = await setUp(async ({ agent }) => {
      if (agent !== "worker") return;
      all.knock();
      await all.opened;
    });
    const { reply, citations } = await chat.say(BROAD);
    expect(reply).toMatch(/30 days.*2-year.*3 to 5/s);
    expect(citations).toHaveLength(3);
    expect(await chat.events("worker_stopped")).toEqual([]);
  });

  test("see their own brief, and no other brief or message", async () => {
    const { chat, callsOf } = await setUp();
    await chat.say("Hello, my name is Zebedee");
    await chat.say(BROAD);
    const briefs = (await chat.events("brief_issued")).map((event) => event.brief);
    expect(callsOf("worker")).toHaveLength(3);
    for (const call of callsOf("worker")) {
      const sent = JSON.stringify(call.request);
      const seen = briefs.filter(({ id, covers }) => sent.includes(id) || sent.includes(covers));
      expect(seen.map(({ covers }) => covers)).toEqual([coversOf(call)]);
      expect(sent).not.toContain("Zebedee");
    }
  });

  test("get no tool that writes, and no message, whatever the brief allows", async () => {
    const tools = ["offer_refund", "brief_worker", "escalate_to_human", "read_reference"];
    const { chat, callsOf } = await setUp(
      script({
        supervisor: [brief(WINDOW, { tools, refs: ["message:1"] })],
        worker: [
          move.call("read_reference", { ref: "message:1" }),
          move.call("offer_refund", { ref: "order:ORD-3300", items: null, reason: "other" }),
        ],
      }),
    );
    const answer = await chat.say(`Zebedee here. ${BROAD}`);
    const { request } = callsOf("worker")[1];
    expect(request.tools.map(({ name }) => name)).toEqual(["post_findings", "read_reference"]);
    expect(JSON.stringify(request.input)).toContain("not_found");
    expect(JSON.stringify(request.input)).not.toContain("Zebedee");
    expect(answer.offer).toBeUndefined();
  });

  test("post three findings at most, also over two calls", async () => {
    const { chat } = await setUp((call) => {
      if (coversOf(call) !== WARRANTY) return undefined;
      const post = (claim) =>
        move.call("post_findings", {
          briefId: JSON.parse(call.message).brief.id,
          findings: Array(3).fill({ claim, ref: "article:warranty#length" }),
        });
      return move.all(post("Earbuds have a 2-year warranty."), post("Earbuds: 2-year warranty."));
    });
    await chat.say(BROAD);
    const posted = await chat.events("finding_posted");
    expect(posted.filter(({ finding }) => finding.ref.includes("warranty"))).toHaveLength(3);
  });
});

describe("the workers' share", () => {
  const FIVE = `${BROAD} Do you ship to Japan? Do you accept PayPal?`;
  const loops = ({ agent, nth }) =>
    agent === "worker" ? move.call("search_articles", { query: `try ${nth}` }) : undefined;

  test("is 70% of the calls", async () => {
    const settings = { limits: { modelCallsPerTurn: 20 } };
    const { chat, callsOf } = await setUp(loops, { settings });
    expect((await chat.say(FIVE)).status).toBe("open");
    expect(callsOf("worker")).toHaveLength(14);
  });

  test("leaves enough for a request for action", async () => {
    const { chat } = await setUp(loops);
    const answer = await chat.say(`${FIVE} Also I want a refund for ORD-3300.`);
    expect(answer.offer?.amount).toBe(4900);
  });

  test("is 70% of the tokens that are left", async () => {
    const limits = { modelCallsPerTurn: 50, tokensPerTicket: 10_000 };
    const { chat, callsOf } = await setUp(loops, { settings: { limits } });
    expect((await chat.say(FIVE)).status).toBe("open");
    const calls = await chat.events("model_called");
    const spent = (byWorkers) =>
      calls
        .filter(({ agent }) => agent.startsWith("worker") === byWorkers)
        .reduce((sum, call) => sum + call.inputTokens, 0);
    expect(callsOf("worker").length).toBeGreaterThan(2);
    expect(spent(true)).toBeLessThanOrEqual(0.7 * (10_000 - spent(false)));
  });

  test("is 70% of the time, after which the answer says what is missing", async () => {
    const { chat, answer, pending } = await withStuckWorker();
    const [first] = pending();
    expect(first.ms).toBeLessThanOrEqual(42_000);
    first.ring();
    expect((await answer).reply).toMatch(/30 days.*3 to 5.*could not find.*earbuds warranty/s);
    expect(await chat.events("worker_stopped")).toMatchObject([{ why: "it ran out of time" }]);
    expect(pending()).toEqual([]);
    expect((await chat.say("yes")).status).toBe("with_human");
  });
});

describe("the plan", () => {
  test("is revised once, for what it missed, and then the router fills in", async () => {
    const { chat, callsOf } = await setUp(script({ supervisor: [brief(WINDOW), brief(SHIPPING)] }));
    expect((await chat.say(BROAD)).reply).toContain("2-year");
    expect(callsOf("supervisor")).toHaveLength(2);
    expect(await chat.events("plan_revised")).toMatchObject([{ missed: [WARRANTY, SHIPPING] }]);
    expect((await chat.events("brief_issued")).map(({ by }) => by).at(-1)).toBe("router");
  });

  test("is not taken to cover a question that only looks like another", async () => {
    const [standard, express] = ["standard", "express"].map((it) => `How fast is ${it} shipping?`);
    const { chat } = await setUp(script({ supervisor: [brief(standard)] }));
    await chat.say(`${standard} ${express}`);
    expect(await chat.events("plan_revised")).toMatchObject([{ missed: [express] }]);
  });

  test("hands an action over in the customer's words, not the model's", async () => {
    const covers = "Refund ORD-3300.";
    const action = { covers, agent: "refund", reason: "other", decide: "A warranty.", refs: [] };
    const { chat } = await setUp(
      script({ supervisor: [move.all(brief(WARRANTY), move.call("hand_over", action))] }),
    );
    const answer = await chat.say(`${WARRANTY} ${covers}`);
    expect(answer).toMatchObject({ agent: "refund", offer: { amount: 4900 } });
    expect((await chat.events("transferred"))[0].transfer.decide).toContain(covers);
  });

  test("falls to the router when the planner is down, actions and lists included", async () => {
    const { chat } = await setUp(script({ supervisor: [move.fail(400)] }));
    const answer = await chat.say("Tell me about refunds and shipping. Cancel my subscription.");
    expect(answer.reply).toMatch(/30 days.*3 to 5.*I can cancel your Globex Plus/s);
  });
});

describe("around the research", () => {
  test("the articles answer a broad message with no model at all", async () => {
    const { chat } = await setUp(() => move.fail(400));
    expect((await chat.say(BROAD)).reply).toMatch(/30 days.*2-year.*3 to 5/s);
    expect((await chat.say(`${BROAD} Do you sell llamas?`)).status).toBe("with_human");
  });

  test("a guest gets the articles, and no record", async () => {
    const { desk, callsOf } = await setUp();
    const guest = desk.conversation("cus_demo", { guest: true });
    const { reply } = await guest.say(`${WARRANTY} Where is ORD-3305? How much do I owe?`);
    expect(reply).toMatch(/2-year.*could not find.*ORD-3305.*sign in/s);
    expect(JSON.stringify(callsOf("worker"))).not.toMatch(/Bluetooth|INV-7003/);
  });

  test("a shop that is down costs only the questions that need it", async () => {
    const wrapShop = (shop) => ({ ...shop, account: () => Promise.reject(new Error("down")) });
    const plan = move.all(brief("Where is my order?", { refs: ["order:X"] }), brief(WARRANTY));
    const { chat } = await setUp(script({ supervisor: [plan] }), { wrapShop });
    const { reply } = await chat.say(`Where is my order? ${WARRANTY}`);
    expect(reply).toMatch(/2-year.*could not find.*Where is my order/s);
    expect(await chat.events("fell_back")).toEqual([]);
  });

  test("a takeover drops what was found", async () => {
    const { desk, chat, answer, callsOf } = await withStuckWorker();
    await desk.operators.take(chat.ticketId, "Ana");
    expect(await answer).toMatchObject({ status: "with_human", citations: [] });
    expect(callsOf("writer")).toEqual([]);
  });

  test("the deadline brings in a person", async () => {
    const { chat, answer, pending } = await withStuckWorker();
    pending().at(-1).ring();
    expect((await answer).status).toBe("with_human");
    expect(await chat.events("escalated")).toMatchObject([{ escalation: { reason: "deadline" } }]);
  });
});

describe("a briefing", () => {
  test("gives the records and the policy, and leaves the ticket as it was", async () => {
    const { desk, chat } = await setUp();
    await chat.say("I want a refund for ORD-3300");
    const read = async () => ({ ...(await desk.store.tickets.get(chat.ticketId)), seq: 0 });
    const before = await read();
    const { text, refs } = await desk.operators.briefing(chat.ticketId, "Ana");
    expect(text).toMatch(/ORD-3300.*delivered.*30 days/s);
    expect(refs).toEqual(["order:ORD-3300", "article:refunds#window"]);
    expect(await read()).toEqual(before);
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
  });

  test("answers an operator's question on a ticket that no agent has seen", async () => {
    const { desk, chat } = await setUp();
    await chat.say("I want to talk to a person");
    const { text } = await desk.operators.briefing(chat.ticketId, "Ana", WARRANTY);
    expect(text).toContain("2-year");
    expect((await desk.store.tickets.get(chat.ticketId)).owner).toBe("human");
  });

  test("cannot hand anything over", async () => {
    const action = { covers: "", agent: "refund", reason: "other", decide: "Pay.", refs: [] };
    const { desk, chat } = await setUp(script({ supervisor: [move.call("hand_over", action)] }));
    await chat.say("Where is ORD-3305?");
    await desk.operators.briefing(chat.ticketId, "Ana");
    expect(await desk.store.tickets.get(chat.ticketId)).toMatchObject({
      owner: "triage",
      deferred: [],
    });
  });
});
