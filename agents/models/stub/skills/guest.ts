import { CODE_MARK, SIGNED_IN_MARK } from "../../../../domain/guest.ts";
import type { StatusSource } from "../../../../filters/order-source.ts";
import type { Source } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { emailIn, idsIn, namedIn, orderNumberIn } from "../ids.ts";
import { call, type Skill } from "../move.ts";
import { isObject, type ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";
import { questionIn } from "../sentences.ts";
import { describeStatus } from "./order-status.ts";

const MOST_TRIES = 3;

/** Plays a skill on orders. A guest is first asked for the proof that it needs. */
export function* withProof(
  prompt: ParsedPrompt,
  request: Request,
  skill: (prompt: ParsedPrompt, request: Request) => Skill,
): Skill {
  const { caseFile, callable, conversation, records } = prompt;
  if (caseFile?.signedIn === false && callable.has("find_order")) {
    return yield* serveGuest(prompt, request);
  }
  // The order that they named before their proof is not in the case file: it was out of reach then.
  const last = conversation.at(-1)?.text ?? "";
  const ref = (last.includes(CODE_MARK) || last === SIGNED_IN_MARK) && orderOf(prompt);
  const read =
    ref && namedIn(ref, records).length === 0 && (yield* call("read_reference", { ref }));
  const known = isObject(read) && "ref" in read ? [...records, read as unknown as Source] : records;
  return yield* skill({ ...prompt, records: known }, request);
}

/** The order's number and e-mail address give its status. Anything else needs the mailed code. */
function* serveGuest(prompt: ParsedPrompt, { topic, text, details = [] }: Request): Skill {
  const { say, conversation } = prompt;
  const order = orderOf(prompt);
  const email = conversation.map((said) => emailIn(said.text)).findLast(Boolean);
  const again = (...why: string[]): string =>
    [...why, details.length < MOST_TRIES ? say.whichOrder : say.wantPerson].join(" ");
  if (topic === "address" && CUES.forGood(text) && !order) return `${say.signIn} ${say.wantPerson}`;
  if (!order || !email) return again();

  const found = yield* call("find_order", { order, email });
  if (!isObject(found) || !found.order) return again(say.noSuchOrder);
  if (topic !== "order_status") {
    yield* call("send_code", {});
    return say.noted;
  }
  const status = found.order as StatusSource;
  const told = describeStatus(prompt, status);
  return status.late || CUES.notReceived(text) ? `${told} ${say.wantPerson}` : told;
}

function orderOf({ conversation }: ParsedPrompt): string | undefined {
  return conversation
    .map(({ text, after }) =>
      questionIn(after) === "whichOrder" || emailIn(text) ? orderNumberIn(text) : idsIn(text)[0],
    )
    .findLast(Boolean);
}
