import { transferToolName } from "../../agents/handoffs.ts";
import type { Roster } from "../../agents/roster.ts";
import { formatAddress } from "../../domain/labels.ts";
import type { Script } from "../../lab/simulate/simulation.ts";
import type { ModelFault } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import type { Write } from "./rules.ts";
import { ourAddress } from "./shop.ts";

const HELLO = "Hello, I have a question about my account.";

/** What the customer writes, and the call that a faultless model would answer it with. */
interface Step {
  says: string;
  tool: string;
  input: object;
}

/**
 * A customer who asks for each write and says yes to its offer, and a model that calls the right tool.
 * All between the two is the real desk.
 */
export function oracleFor(writes: Write[], roster: Roster): { script: Script; fault: ModelFault } {
  const steps = new Map(
    writes.map(stepOf).map((step, index) => [`Request ${index + 1}: please ${step.says}.`, step]),
  );
  const fault: ModelFault = ({ message, request }) => {
    const step = steps.get(message);
    if (!step) return move.say("How can I help?");
    if (request.tools.some(({ name }) => name === step.tool))
      return move.call(step.tool, step.input);
    const owner = roster.agents.find(
      ({ name, tools }) =>
        tools.some((tool) => tool.name === step.tool) &&
        request.handoffs.some(({ toolName }) => toolName === transferToolName(name)),
    );
    return owner ? move.transfer(owner.name) : move.say("I have no way to do that.");
  };
  return { script: { lines: steps.size > 0 ? [...steps.keys()] : [HELLO], agrees: true }, fault };
}

function stepOf(write: Write): Step {
  const order = "order_id" in write ? write.order_id : undefined;
  const ref = order ? `order:${order}` : null;
  switch (write.name) {
    case "cancel_pending_order": {
      const input = { ref, items: null, reason: "cancel_order", to: null };
      return { says: `cancel ${order}`, tool: "offer_refund", input };
    }
    case "return_delivered_order_items": {
      const items = counted(write.item_ids.map((itemId) => ({ itemId })));
      const input = { ref, items, reason: "changed_mind", to: write.payment_method_id };
      return { says: `take back items of ${order}`, tool: "offer_refund", input };
    }
    case "exchange_delivered_order_items":
    case "modify_pending_order_items": {
      const { item_ids, new_item_ids, payment_method_id: paymentMethodId } = write;
      const items = counted(
        item_ids.map((itemId, at) => ({ itemId, variantId: new_item_ids[at] })),
      );
      const input = { ref, items, paymentMethodId };
      return { says: `swap items of ${order}`, tool: "offer_exchange", input };
    }
    case "modify_pending_order_payment": {
      const input = { ref, paymentMethodId: write.payment_method_id };
      return { says: `change how ${order} is paid`, tool: "offer_payment_change", input };
    }
    default: {
      const address = ourAddress(write);
      const { line2 = null, region = null, postcode = null } = address;
      return {
        says: `set the address of ${order ?? "my account"} to ${formatAddress(address)}`,
        tool: "offer_address_change",
        input: { ref, address: { ...address, name: null, line2, region, postcode } },
      };
    }
  }
}

/** Equal units become one entry with their quantity. */
function counted<Unit extends object>(units: Unit[]): (Unit & { quantity: number })[] {
  const entries = new Map<string, Unit & { quantity: number }>();
  for (const unit of units) {
    const key = JSON.stringify(unit);
    entries.set(key, { ...unit, quantity: (entries.get(key)?.quantity ?? 0) + 1 });
  }
  return [...entries.values()];
}
