import { plain } from "../../words.ts";

const METHODS = {
  store_credit:
    "(?:store|shop) credit|credit note|voucher|credito (?:de|en)(?: la)? tienda|saldo a favor",
  gift_card: "gift ?card|tarjeta (?:de )?regalo",
  paypal: "paypal",
  another:
    "(?:another|other|different|new) (?:credit |debit )?(?:card|account)|otra (?:tarjeta|cuenta)",
  original: "original(?! box| packag)|(?:credit |debit )?card|visa|mastercard|tarjeta",
};

/** A kind of method, as the tools take it, or `another` card than the one that paid. */
export type Method = keyof typeof METHODS;

const NAMED = Object.entries(METHODS).map(([method, words]) => `(?<${method}>${words})`);
/** How they paid, and what they turn down, is not where they want the money. */
const PASSED_OVER =
  "(?:paid|bought|pague|compre)(?: \\w+){0,2} (?:with|by|using|con)|not|no|dont want|instead of|rather than|from|en (?:vez|lugar) de";
const METHOD = new RegExp(
  `\\b(?<passed>(?:${PASSED_OVER})(?: (?:to|on|as|a|my|the|mi|la|quiero)){0,2} )?(?:${NAMED.join("|")})\\b`,
  "g",
);

/** The payment method that these texts ask for last. */
export function methodIn(...texts: string[]): Method | undefined {
  const asked = [...plain(texts.join(". ")).matchAll(METHOD)].findLast((it) => !it.groups?.passed);
  return (Object.keys(METHODS) as Method[]).find((method) => asked?.groups?.[method]);
}
