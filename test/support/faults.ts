import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { faultyModel } from "../../lab/trial/faulty-model.ts";
import { faultyShop } from "../../lab/trial/faulty-shop.ts";
import { testDesk } from "./desk.ts";

/** A desk whose stub model gives way to `fault`, and the calls that were made to it. */
export async function faultyDesk(fault, options = {}) {
  const calls = [];
  const model = faultyModel(createStubModel(options.roster ?? defaultRoster), (call) => {
    calls.push(call);
    return fault(call);
  });
  return { ...(await testDesk({ ...options, model })), calls };
}

export const honest = () => undefined;

/** The case file that a model call was given. */
export function caseFileOf({ request }) {
  const item = request.input.findLast(({ content }) => String(content).startsWith('{"caseFile"'));
  return JSON.parse(item.content).caseFile;
}

export function briefOf(call) {
  return caseFileOf(call).fromDesk.join("\n");
}

/** Give `wrap` to a desk as its `wrapShop`, and then `fail` and `mend` work on that shop. */
export function switchableShop() {
  const controls = { wrap: (shop) => Object.assign(controls, faultyShop(shop)).shop };
  return controls;
}
