import { plain } from "../../words.ts";
import { addressText } from "./addresses.ts";
import { CUES } from "./cues.ts";
import { idsIn } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import { methodIn } from "./methods.ts";
import { optionWords, withoutOptions } from "./options.ts";

/** An exchange that is turned down, or only asked after. */
const NOT_ASKED =
  /\b(?:not?|dont (?:want|need)|instead of|rather than|no quiero|where is|wheres|status of|donde esta)(?: (?:an?|to|my|the|un|mi))? (?:exchange|replace\w*|swap|cambi\w+|reemplaz\w+)|\bexchange rate/g;
const MONEY_LAST =
  /\b(?:refund|money back|reembols|dinero)(?!.*\b(?:exchang|replac|swap|cambi|reemplaz))/s;

/**
 * The topic of a plainly worded change. These share most of their words with returns and with
 * questions, and one that the router took for a return would be offered money.
 */
export function changeTopic(text: string, routed: string): string | undefined {
  const named = idsIn(text).length > 0;
  if (named ? CUES.rules(text) : CUES.policy(text)) return undefined;
  if (CUES.resume(text) && CUES.subscription(text) && !CUES.refund(text) && !cancels(text)) {
    return "resume_subscription";
  }
  if (CUES.subscription(text)) return undefined;
  const undoes = CUES.refund(text) || CUES.cancel(text);
  const given = addressText(text) !== undefined;
  if (!undoes && (CUES.address(text) || given) && (CUES.moves(text) || routed === "address")) {
    return CUES.howTo(text) && !named && !given ? "help" : "address";
  }
  const aboutOrder = named || CUES.order(text);
  if (wantsExchange(text, routed))
    return CUES.howItWorks(text) && !aboutOrder ? "help" : "exchange";
  if (undoes) return routed === "exchange" && CUES.refund(text) ? "return" : undefined;
  const method = methodIn(text);
  if (method && aboutOrder && CUES.paysOtherwise(text)) return "order_payment";
  if (aboutOrder && CUES.removes(text) && goodsWords(text).length > 0) return "cancel_order";
  if (method === "store_credit" && (aboutOrder || routed === "return")) return "return";
  return !aboutOrder && CUES.product(text) && !CUES.service(text) ? "product" : undefined;
}

function cancels(text: string): boolean {
  return CUES.cancel(text) && !CUES.pastCancellation(text);
}

function wantsExchange(written: string, routed: string): boolean {
  const text = plain(written).replace(NOT_ASKED, " ");
  const toOption = optionWords(text).length > 0 || CUES.option(text);
  // "It does not fit. Can I get a large?"
  const implied =
    ["return", "exchange"].includes(routed) && CUES.asksFor(text) && !CUES.refund(text);
  const changes = CUES.exchange(text) || (toOption && (implied || CUES.inItsPlace(text)));
  if (!changes || (CUES.notGoods(text) && !toOption && idsIn(written).length === 0)) return false;
  // "I asked for an exchange, but just refund it" wants money, unless it is for other goods.
  const several = new Set(goodsWords(withoutOptions(text))).size > 1;
  return !MONEY_LAST.test(text) || CUES.noRefund(text) || several;
}

export type Fault = "damaged" | "wrong_item" | "lost";

/** What went wrong on the shop's side. A size that the customer chose badly is no fault. */
export function faultIn(text: string): Fault | undefined {
  if (CUES.damaged(text)) return "damaged";
  if (CUES.sentWrong(text)) return "wrong_item";
  return CUES.notReceived(text) ? "lost" : undefined;
}
