// Serves the demo shop with the loyalty agent: `npm run build && node examples/fourth-agent/serve.js`.

import { createDesk, serve } from "handoff-desk";
import { roster } from "./roster.js";

const desk = await createDesk({ roster, databaseUrl: ":memory:" });
// A request with no token counts as `defaultCustomer`. That is for demos on loopback only.
const { url } = await serve(desk, {
  port: Number(process.argv[2] ?? 3000),
  defaultCustomer: "cus_demo",
});
console.log(`The desk is at ${url}. Ask it: How many loyalty points do I have?`);
