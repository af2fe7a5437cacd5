import { afterAll, beforeAll, expect, test } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { examine } from "../../app/doctor.ts";
import { deskOptionsOf, parseEnvironment } from "../../app/environment.ts";
import { DEMO_SHOP } from "../../app/paths.ts";
import { warningsOf } from "../../app/warnings.ts";
import { bearer, text } from "../../domain/variables.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import { defineIntegration } from "../../integrations/integration.ts";
import { forStaff } from "../../outbox/plan.ts";
import { CUSTOMER, liveDesk, PERSON } from "../channels/live-desk.ts";
import { client } from "../support/http.ts";

const heard = [];

beforeAll(() => {
  INTEGRATIONS.pager = defineIntegration({
    variables: { PAGER_KEY: bearer, PAGER_TEAM: text },
    needs: ["PAGER_KEY"],
    fromVariables: (set) => ({ team: set.PAGER_TEAM ?? "all" }),
    title: () => "Pager",
    check: ({ team }) => `It pages ${team}.`,
    plan: (_options, { notices, answerDue }) => ({
      deliveries: notices.map((notice) => forStaff(notice, answerDue)),
    }),
    reachesStaff: () => true,
    open: ({ team }) => ({
      sender: {
        waitsMs: [],
        async send({ delivery }) {
          heard.push(`${team} ${delivery.kind}`);
          return "sent";
        },
      },
    }),
  });
});
afterAll(() => {
  delete INTEGRATIONS.pager;
});

const PAGER = { DATABASE_URL: ":memory:", PAGER_KEY: "k", PAGER_TEAM: "night" };

test("a line in the list gives a service its variables, its check and its part in the warnings", async () => {
  expect(() => parseEnvironment({ PAGER_TEAM: "x" })).toThrow(
    "PAGER_KEY: is needed beside PAGER_TEAM",
  );
  expect(() => parseEnvironment({ PAGER_KEY: "a b" })).toThrow("PAGER_KEY: must be ASCII");

  const row = async (variables) => (await examine(() => parseEnvironment(variables))).at(-1);
  expect(await row(PAGER)).toEqual({ name: "pager", status: "ok", message: "It pages night." });
  expect(await row({ DATABASE_URL: ":memory:" })).toMatchObject({
    message: "PAGER_KEY is not set.",
  });

  const warnings = (more) => warningsOf(parseEnvironment({ SHOP_FILE: DEMO_SHOP, ...more })).join();
  expect(warnings()).toContain("only in the console");
  expect(warnings(PAGER)).not.toContain("only in the console");
});

test("and its deliveries go through the outbox", async () => {
  const desk = await liveDesk(deskOptionsOf(parseEnvironment(PAGER)));
  await desk.customers.chat(CUSTOMER, { message: PERSON });
  await desk.settle();
  expect(heard).toEqual(["night ticket.escalated"]);
  expect(await desk.deliveries("sent")).toMatchObject([{ channel: "pager" }]);
  expect((await client(desk.url).send("/webhooks/pager", { method: "POST" })).status).toBe(404);
});

test("two sources of orders are refused, by name", async () => {
  const shop = { url: "http://127.0.0.1:1", token: "t" };
  const opening = createDesk({
    databaseUrl: ":memory:",
    shop,
    integrations: { shopFile: "a.json" },
  });
  await expect(opening).rejects.toThrow("both shopFile and shopApi");
});
