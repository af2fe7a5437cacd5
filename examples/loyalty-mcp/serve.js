// Serves the demo shop beside a loyalty scheme: `npm run build && node examples/loyalty-mcp/serve.js`.

import { serve } from "handoff-desk";
import { openDesk } from "./desk.js";
import { startScheme } from "./scheme.js";

const scheme = await startScheme();
// A request with no token counts as `defaultCustomer`. That is for demos on loopback only.
const { url } = await serve(await openDesk(scheme.url), {
  port: Number(process.argv[2] ?? 3000),
  defaultCustomer: "cus_demo",
});
console.log(`The desk is at ${url}. Ask it for your loyalty points, or to plant a tree.`);
