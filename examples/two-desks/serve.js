// Serves a shop's desk and a workshop's: `npm run build && node examples/two-desks/serve.js`.

import { startDesks } from "./desks.js";

const { shopUrl, workshopUrl } = await startDesks(Number(process.argv[2] ?? 3000));
console.log(`The workshop's card is at ${workshopUrl}/.well-known/agent-card.json.`);
console.log(`The shop's desk is at ${shopUrl}. Ask it: How long does a repair take?`);
