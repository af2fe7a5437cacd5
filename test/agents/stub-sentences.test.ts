import { describe, expect, test } from "vitest";
import { sentencesFor } from "../../agents/models/stub/sentences.ts";
import { checkReply } from "../../coordinator/reply-check/reply-check.ts";
import type { Offer, OfferStatus } from "../../domain/offer.ts";
import { OFFER_STATUSES } from "../../domain/offer.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { loadLanguages } from "../../languages/index.ts";
import { account } from "./stub-chat.ts";

function faultIn(text: string, status?: OfferStatus) {
  const terms = {
    kind: "refund",
    basis: "return",
    orderId: "A-101",
    chargeId: "ch_1",
    amount: 4900,
    currency: "USD",
    captured: 4900,
    lines: [],
    fee: 0,
    shipping: 0,
  };
  const offers = status
    ? [{ ticketId: "t", status, terms, approvalRules: [] } as unknown as Offer]
    : [];
  const ticket = { id: "t", owner: "refund", refs: [] } as unknown as Ticket;
  const agents = ["triage", "billing", "refund"];
  return checkReply(text, { ticket, offers, account, sections: [], agents }, loadLanguages())?.kind;
}

describe.each(["en", "es"])("the reply check, in %s", (language) => {
  const say = sentencesFor(language);

  test("passes every fixed sentence with no record behind it", () => {
    const fixed = Object.values({ ...say, ...say.none }).filter((it) => typeof it === "string");
    expect(fixed.filter((text) => faultIn(text))).toEqual([]);
  });

  test.each(OFFER_STATUSES)("passes a true report of a refund that is %s", (status) => {
    expect(
      faultIn(`${say.request("$49.00", "A-101")} ${say.refundStatus[status]}.`, status),
    ).toBeUndefined();
  });

  test("passes a refund made elsewhere only on the charge that shows it", () => {
    expect(faultIn(say.refundedOn("$5.00", "ch_3"))).toBeUndefined();
    expect(faultIn(say.refundedOn("$5.00", "ch_1"))).toBe("unbacked_refund");
  });

  test("passes the status of an order, a charge and an invoice", () => {
    const { cancelled: _, ...live } = say.orderStatus;
    const reports = [
      ...Object.values(live).map((it) => `${say.order("A-101 (Earbuds)")} ${it}.`),
      ...Object.values(say.chargeStatus).map(
        (it) => `${say.charge("ch_1", "$49.00", "2026-05-11")} ${it}.`,
      ),
      ...Object.values(say.invoiceStatus).map(
        (it) => `${say.invoice("in_1", "$9.99", "2026-05-10")} ${it}.`,
      ),
    ];
    expect(reports.filter((text) => faultIn(text))).toEqual([]);
  });
});
