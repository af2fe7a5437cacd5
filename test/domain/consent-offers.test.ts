import { describe, expect, it } from "vitest";
import { topicOf } from "../../actions/list.ts";
import { readConsent } from "../../domain/intent/consent.ts";
import { agrees } from "../../lab/checker/money.ts";
import { loadLanguages } from "../../languages/index.ts";

const languages = loadLanguages({});
const list = (text = "") => text.split(/\s*\n\s*| \| /).filter(Boolean);

const VISA = { kind: "card", id: "pm_1", label: "Visa ending in 4242" };
const PAYPAL = { kind: "paypal", id: "pm_2" };
const LAMP = { itemId: "li_1", name: "Desk lamp", quantity: 1, ordered: 1, amount: 1250 };
const held = { orderId: "ORD-3304", chargeId: "ch_1", captured: 4900, currency: "USD", amount: 0 };
const goods = { ...held, lines: [LAMP], shipping: 0, fee: 0 };
const refund = { ...goods, kind: "refund", basis: "return", amount: 1250, method: VISA };
const cancellation = { ...refund, basis: "cancellation", method: undefined };
const plan = { subscriptionId: "sub_1", plan: "Globex Plus", amount: 0, currency: "USD" };
const swap = { itemId: "li_2", variantId: "7706410293", quantity: 1 };

/** Model-written. For each offer: plain yeses, those that the agent may confirm, and no consent. */
const REPLIES = {
  "a refund to a card": {
    terms: [refund],
    yes: "Yes, that's right. | Yes, please proceed with the return. | I confirm the return",
    opens_with_yes: `Yes, refund the $12.50 to my Visa ending in 4242 | Yes, 12.5 dollars is fine | Ja, 12,50 $ auf meine Karte
      Yes, please refund it to my original payment method. | Yes, send it to the credit card. | Yes, it doesn't fit.
      Yes, that's everything, nothing else on that order. | Yes, those are the only items. | That's all, please go ahead.
      Yes please. Also, what's my gift card balance after that? | Yes, and what's my gift card balance?
      Yes, I no longer need the desk lamp. | Yes, I don't need it anymore, thanks. | Yes, no other items. Thanks!
      Great, thank you! Yes, please return the desk lamp. Let me know once it's done. | Yes, I understand the return fee.
      Yes, please go ahead right away. Let me know if you need anything else from me. | Sí, ya no lo necesito
      Ja, ich brauche sie nicht mehr. | Oui, je n'en ai plus besoin. | Sim, não preciso mais. | Sì, non mi serve più.
      Ja, ik heb het niet meer nodig. | はい、サイズが合いませんでした。 | 是的，尺码不合适`,
    none: `yes, but as store credit | yes, as store credit | yes, to my gift card | Yes. To my gift card, please. | Yes. PayPal.
      Yes, and put it on my gift card | Yes. Could I get it as store credit? | yes, exchange it | Yes. I want a replacement.
      yes, to my Mastercard | yes, to my Visa ending in 1111 | yes, refund $5 | yes, $4242 | yes, €12.50 | yes, sixty dollars
      Yes. Make that $20. | yes, send it to my sister | yes, refund it to this account | yes, keep it going | yes, a hat instead
      Yes, I no longer need the refund | Yes, I don't need it refunded | Yes, it doesn't work for me | I no longer need it
      ok, I don't need it anymore | ok, nothing else | That's right | That's all, thanks | Yes, nothing else until Monday
      Sí, en mi tarjeta regalo | Sí, quiero un cambio | Ja, als Gutschein | Ja. Bitte umtauschen. | Oui, en avoir | Sim, quero trocar
      Sì, un buono | Ja, graag ruilen | はい、交換してください | はい、ギフトカードにお願いします | 是的，退到余额 | 是的，换货`,
  },
  "a refund as store credit": {
    terms: [
      { ...refund, method: { kind: "store_credit" }, to: { kind: "store_credit", bonus: 125 } },
    ],
    opens_with_yes: `Yes, store credit is fine. | Yes, I'll take the $13.75 in credit | Yes, as store credit instead.
      Ja, gerne als Guthaben | Oui, un avoir me convient | 是的，退到余额`,
    none: `yes, to my card | Yes, to the credit card | Yes, to my original payment method | Yes. Back on my Visa please.
      Sí, a mi tarjeta | Ja, auf meine Kreditkarte`,
  },
  "two cancellations": {
    terms: [cancellation, { ...cancellation, orderId: "ORD-3305" }],
    yes: "Yes to both",
    opens_with_yes: `Yes, please cancel both orders, I no longer need them. | Yes, the reason is "no longer needed".
      Yes, cancel them because I ordered them by mistake. | Yes, please cancel ORD-3305. It's no longer needed.
      Yes, $25 in total, back to my card. | Yes, cancel the order`,
    none: "Yes, cancel ORD-3306 | Yes, I no longer need them cancelled | Yes, I don't need to cancel",
  },
  "an exchange": {
    terms: [
      {
        ...{ ...goods, kind: "exchange", basis: "exchange", due: 500, method: PAYPAL },
        swaps: [{ ...swap, from: "T-shirt (blue, S, cotton)", to: "T-shirt (red, M, linen)" }],
      },
    ],
    yes: `Yes, please proceed with the exchange. | I confirm the exchange. | Yes, swap it | Sí, adelante con el cambio
      Ja, bitte umtauschen | Oui, faites l'échange | Sim, pode trocar | Sì, proceda con il cambio | Ja, graag ruilen
      はい、交換してください | 是的，请换货`,
    opens_with_yes: `Yes, go ahead and use my PayPal. | Yes, charge the $5 difference to my PayPal account. | yes, in red
      Yes, exchange the blue T-shirt for the red one in medium. | Yes, the red one instead. | Yes, item 7706410293.
      That looks right, please go ahead with the exchange for order ORD-3304. | Yes, it was too small. I can't wait!
      Yes, I confirm. That's the only item, and I don't need to change anything else. | Yes, send it to the same address.`,
    none: `yes, in blue | yes, in green | yes, the green one | Yes. In cotton, please. | yes, size L | yes, in large | yes, size 9
      yes, blue instead | yes, blue instead of red | yes, in another size | yes, use my gift card | Yes, go ahead and use my Visa.
      yes, refund it | yes, cancel the exchange | Yes, I no longer need it | Yes. Send it to my new address. | Sí, en verde | Ja, in Grün`,
  },
  "a replacement": {
    terms: [{ ...goods, kind: "replacement", reason: "damaged" }],
    yes: "Yes, please replace it.",
    opens_with_yes:
      "Yes, please send a new one. | Yes, a replacement would be great, it never arrived.",
    none: "Yes, I want my money back | yes, to another address | Yes, I don't need it anymore",
  },
  "a new address": {
    terms: [
      {
        ...{ ...held, kind: "address_change" },
        address: { line1: "48 Oak Avenue", city: "Denver", postcode: "80202", country: "US" },
        was: { line1: "12 Elm Street", city: "Austin", postcode: "73301", country: "US" },
      },
    ],
    yes: "Yes, that's right. Please change the address. | Ja, bitte die Adresse ändern | Oui, changez l'adresse",
    opens_with_yes: `Yes, please ship it to 48 Oak Avenue, Denver 80202. | Yes, send it to my new address. | Sí, esa dirección es correcta
      Yes, that is the right address. | Yes, I moved from Austin to Denver. | Yes, send it to Denver instead.`,
    none: `yes, to the old address | yes, to Elm Street | yes, 84 Oak Avenue | Yes. Send it to Boston. | yes, cancel the order
      Ja, an die alte Adresse | Sí, a la dirección anterior`,
  },
  "a new payment method": {
    terms: [{ ...goods, kind: "payment_change", method: { kind: "gift_card", id: "gc_7" } }],
    yes: "Yes, please make the change.",
    opens_with_yes: `Yes, switch it to my gift card. | Yes, charge the $49 to my gift card and refund the first payment.
      Yes, use the gift card instead. | Sim, no cartão-presente`,
    none: "yes, use my card | yes, use PayPal instead | yes, half on the gift card",
  },
  "a resumption": {
    terms: [{ ...plan, kind: "subscription_resumption", price: 999 }],
    yes: "Yes, keep it going | Yes, please reactivate it. | Ja, bitte weiterlaufen lassen | はい、継続してください",
    opens_with_yes: `Yes, I want to keep it. | Yes, keep my Globex Plus subscription, $9.99 is fine. | Yes, undo the cancellation.
      Yes, please don't cancel my subscription. | Sí, quiero mantener mi suscripción | Oui, je veux garder mon abonnement`,
    none: "yes, cancel it | yes, keep it cancelled | yes, keep it as it is | Yes, I no longer need it | No, keep it",
  },
  "the end of a subscription": {
    terms: [{ ...plan, kind: "subscription_cancellation" }],
    yes: "Yes, cancel my subscription",
    opens_with_yes: "Yes, I don't use it anymore.",
    none: "Yes, keep it going | Yes. Keep my subscription. | Yes, undo the cancellation | Ja, bitte weiterlaufen lassen",
  },
};

describe.each(Object.entries(REPLIES))("after the offer of %s", (_, { terms, ...replies }) => {
  const offered = topicOf(terms.map((it) => ({ terms: it, approvalRules: [] })));

  it.each(Object.entries(replies))("these are read as %s", (consent, texts) => {
    const misread = list(texts).filter((it) => readConsent(it, languages, offered) !== consent);
    expect(misread.join(" | ")).toBe("");
  });

  it("the checker takes each yes for one", () => {
    const all = [...list(replies.yes), ...list(replies.opens_with_yes)];
    expect(all.filter((it) => !agrees(it)).join(" | ")).toBe("");
  });
});

it.each(
  list(
    "Yes, but not now | yes if it fits | No, I don't need it | Yes. Wait! | yes, don't refund it",
  ),
)("the checker takes %j for no consent", (text) => expect(agrees(text)).toBe(false));
