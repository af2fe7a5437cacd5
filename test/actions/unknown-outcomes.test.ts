import { describe, expect, test } from "vitest";
import { down, moneyDesk } from "./money-desk.ts";

const MUG = "Refund one mug from ORD-3303";
const RISKED = { operator: "Ana", acceptRisk: true };

/** The shop answers with an error, and holds on to the request: `complete` carries it out after all. */
async function stuck() {
  const desk = await moneyDesk();
  const offer = await desk.offer(MUG);
  let complete = () => {};
  desk.faults.refund = (write, real) => {
    if (write.key !== offer.id) return real(write);
    complete = () => real(write);
    down();
  };
  await offer.accept();
  const byHand = (amount) =>
    desk.operators.refund(offer.ticketId, { chargeId: "ch_3303", amount, requestId: `r${amount}` });
  const settle = (request) => desk.operators.offers.settle(offer.id, request);
  return { desk, offer, byHand, settle, complete: () => complete() };
}

describe("a refund whose outcome is unknown", () => {
  test("stays so, and keeps its hold, while an operator refunds the same charge", async () => {
    const { desk, offer, byHand, complete } = await stuck();
    await byHand(500);
    await desk.recoverLater();
    expect(await offer.state()).toMatchObject({ status: "paying" });
    const { charges } = await desk.operators.reports.records(offer.ticketId);
    const { amount, refundable } = charges.find(({ id }) => id === "ch_3303");
    expect(refundable).toBe(amount - 500 - 972);

    await complete();
    await desk.recoverLater();
    expect(await desk.paid()).toEqual([500, 972]);
    expect(await offer.told()).toContain("succeeded");
  });

  test("is not failed by a refusal of the second try", async () => {
    const { desk, offer } = await stuck();
    desk.faults.refund = async () => ({ status: "failed" });
    await desk.recoverLater();
    expect(await offer.state()).toMatchObject({ status: "paying" });
  });

  test("is settled only by an operator who has accepted the risk", async () => {
    const { offer, settle } = await stuck();
    await expect(settle({ outcome: "failed" })).rejects.toMatchObject({
      code: "risk_not_accepted",
      message: expect.stringContaining("done twice"),
    });
    expect(await offer.state()).toMatchObject({ status: "paying" });
    const settled = { status: "failed", cause: "given_up", settledBy: "Ana", unconfirmed: false };
    expect(await settle({ outcome: "failed", ...RISKED })).toMatchObject(settled);
    expect(await settle({ outcome: "failed", ...RISKED })).toMatchObject(settled);
    await expect(settle({ outcome: "succeeded", ...RISKED })).rejects.toMatchObject({
      code: "already_decided",
    });
  });

  test("is not given up if a last look-up finds that it was paid", async () => {
    const { settle, complete } = await stuck();
    await complete();
    expect(await settle({ outcome: "failed", ...RISKED })).toMatchObject({
      status: "succeeded",
      settledBy: undefined,
    });
  });

  test("raises one alarm if it turns up after it was given up", async () => {
    const { desk, offer, settle, complete } = await stuck();
    await settle({ outcome: "failed", ...RISKED });
    await desk.recoverLater();
    const { seq } = await desk.store.tickets.get(offer.ticketId);
    await desk.recoverLater();
    expect(await desk.store.tickets.get(offer.ticketId)).toMatchObject({ seq });

    await complete();
    await desk.recoverLater();
    await desk.recoverLater();
    expect(await offer.state()).toMatchObject({ status: "succeeded", cause: "paid_late" });
    expect(await offer.escalations()).toEqual(["shop_unavailable", "paid_late"]);
  });
});

test("an operator can close a refund that stays pending, and then resolve its ticket", async () => {
  const pending = async () => ({ status: "pending" });
  const desk = await moneyDesk({ faults: { refund: pending, findRefund: pending } });
  const offer = await desk.offer(MUG);
  await offer.accept();
  await desk.operators.offers.settle(offer.id, { outcome: "succeeded", ...RISKED });
  expect(await offer.told()).toEqual(["pending", "succeeded"]);
  expect(await desk.operators.resolve(offer.ticketId, "Ana")).toMatchObject({ status: "resolved" });
});

test("two operators who refund one charge at the same moment are both paid", async () => {
  const desk = await moneyDesk();
  const { ticketId } = await desk.conversation().say("Hello");
  const refunds = await Promise.all(
    [500, 1000].map((amount) =>
      desk.operators.refund(ticketId, { chargeId: "ch_3303", amount, requestId: `r${amount}` }),
    ),
  );
  expect(refunds.map(({ status }) => status)).toEqual(["succeeded", "succeeded"]);
  expect((await desk.paid()).toSorted((a, b) => a - b)).toEqual([500, 1000]);
});
