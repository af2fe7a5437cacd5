// Run by check-package.sh, in a folder where the package is installed and serving at the given URL.
import assert from "node:assert/strict";
import { once } from "node:events";
import express from "express";
import { createDesk, deskRouter } from "handoff-desk";
import { move, runScenario } from "handoff-desk/testing";

const message = "I want a refund for ORD-3300";

async function check(base) {
  for (const path of ["", "console"]) {
    const page = await (await fetch(`${base}/${path}`)).text();
    const script = new URL(/src="([^"]+\.js)"/.exec(page)[1], `${base}/${path}`);
    assert.equal((await fetch(script)).status, 200, script.href);
  }
  for (const path of ["widget.js", "openapi.json"]) {
    assert.equal((await fetch(`${base}/${path}`)).status, 200, path);
  }
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ message });
  const answer = await (await fetch(`${base}/api/chat`, { method: "POST", headers, body })).json();
  assert.equal(answer.offer.amount, 4900);
}

await check(process.argv[2]);

const desk = await createDesk({ databaseUrl: ":memory:" });
const app = express().use("/support", deskRouter(desk, { defaultCustomer: "cus_demo" }));
const server = app.listen(0, "127.0.0.1");
await once(server, "listening");
await check(`http://127.0.0.1:${server.address().port}/support`);
server.close();
await desk.close();

const { violations, answers } = await runScenario({
  messages: [message],
  fault: () => move.say(""),
});
assert.deepEqual([violations, answers[0].status], [[], "with_human"]);

const { roster, warehouse } = await import(
  "./node_modules/handoff-desk/examples/gift-wrap/roster.js"
);
const gifts = await createDesk({ roster, databaseUrl: ":memory:" });
const caller = { customerId: "cus_demo" };
const { ticketId, offer } = await gifts.customers.chat(caller, { message: "Gift-wrap ORD-3304" });
await gifts.customers.accept(caller, ticketId, offer.id);
assert.deepEqual([...warehouse.values()], ["ORD-3304"]);
await gifts.close();

const { startDesks } = await import("./node_modules/handoff-desk/examples/two-desks/desks.js");
const desks = await startDesks();
const repair = await desks.shop.customers.chat(caller, { message: "How long does a repair take?" });
assert.match(repair.reply, /6 working days/);
await desks.close();
const loyalty = "./node_modules/handoff-desk/examples/loyalty-mcp";
const scheme = await (await import(`${loyalty}/scheme.js`)).startScheme();
const members = await (await import(`${loyalty}/desk.js`)).openDesk(scheme.url);
const points = { message: "What is my balance of loyalty points?" };
assert.match((await members.customers.chat(caller, points)).reply, /1240/);
await members.close();
scheme.close();
