import { expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { API_KEY, fakeOpenAI } from "../support/fake-openai.ts";

const scenarios = (amount) => `version: 1
scenarios:
  - id: refund
    customer: cus_demo
    wants: You want a refund for your earbuds.
    says: [I want a refund for ORD-3300, "Yes"]
    expect:
      records:
        charge:ch_3300: { refundedAmount: ${amount} }
`;

function simulate(flags, { env, amount = 4900 } = {}) {
  const cwd = scratchFolder({
    "cases/a.yaml": scenarios(amount),
    "cases/notes.txt": "Not a case.",
  });
  return runCommand(["simulate", "cases", "--json", ...flags], { cwd, env });
}

test("exits 0 on a pass, 1 on a failure and 2 on bad input", async () => {
  const passed = await simulate([]);
  expect(passed.code).toBe(0);
  expect(JSON.parse(passed.stdout)).toMatchObject({ passed: 1, model: "stub" });
  expect((await simulate([], { amount: 1 })).code).toBe(1);
  const refused = await simulate(["--live"]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("needs a model") });
});

test("calls the desk's model and the customer's on their own servers, unless told --stub", async () => {
  const lines = ["I want a refund for ORD-3300", "Yes", "[END]"];
  const actor = { getResponse: () => play(move.say(lines.shift()), "customer", 9) };
  const desk = fakeOpenAI({ model: createStubModel(defaultRoster) });
  const customer = fakeOpenAI({ api: "chat", model: actor });
  const env = {
    OPENAI_API_KEY: API_KEY,
    OPENAI_BASE_URL: desk.options.baseUrl,
    OPENAI_MODEL: "big",
    CUSTOMER_API_KEY: API_KEY,
    CUSTOMER_MODEL: "outranked",
  };

  expect((await simulate(["--stub"], { env })).code).toBe(0);
  expect(desk.requests).toEqual([]);

  const flags = ["--customer-model", "small", "--customer-base-url", customer.options.baseUrl];
  const { stdout } = await simulate(flags, { env });
  expect(JSON.parse(stdout)).toMatchObject({ passed: 1, model: "big", playedBy: ["small"] });
  expect(desk.requests.map(({ model }) => model)).toEqual(["big", "big"]);
  expect(customer.requests.map(({ model }) => model)).toEqual(["small", "small", "small"]);
});
