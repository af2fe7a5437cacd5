import type { Fault } from "../changes.ts";
import { findOrder } from "../find.ts";
import { chooseItems, noMatch } from "../items.ts";
import type { Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";
import { offer } from "./offer.ts";

export function* replace(prompt: ParsedPrompt, request: Request, reason?: Fault): Skill {
  const { say } = prompt;
  const order = yield* findOrder(prompt, request, reason === "lost" ? "shipped" : "delivered");
  if (!reason) return request.details ? `${say.cannotHelp} ${say.wantPerson}` : say.whatIsWrong;
  const items = reason === "lost" ? null : yield* chooseItems(prompt, request, order);
  const ifUnclear = order.status === "placed" ? undefined : noMatch(prompt, order);
  return yield* offer(prompt, "offer_replacement", { ref: order.ref, items, reason }, ifUnclear);
}
