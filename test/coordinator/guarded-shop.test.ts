import { describe, expect, it } from "vitest";
import { faultyDesk, honest } from "../support/faults.ts";

/** A shop whose answers for any customer go through `change`. */
function answering(change) {
  return { wrapShop: (shop) => ({ ...shop, account: (id) => change(shop, id) }) };
}

describe("what the shop answers", () => {
  it("is cut down to the customer's own records, even if the shop sends another's", async () => {
    const desk = await faultyDesk(
      honest,
      answering((shop) => shop.account("cus_split")),
    );
    const answer = await desk.conversation().say("I want a refund for ORD-3310");
    expect(answer).toMatchObject({ status: "open" });
    expect(answer.offer).toBeUndefined();
    expect(JSON.stringify(desk.calls.map(({ request }) => request.input))).not.toContain(
      "unitPrice",
    );
  });

  it("loses any card number before a model or the log sees it", async () => {
    const leaky = async (shop, id) => {
      const account = await shop.account(id);
      for (const charge of account.charges)
        charge.failureReason = "Card 4242424242424242 has expired";
      return account;
    };
    const desk = await faultyDesk(honest, answering(leaky));
    const customer = desk.conversation();
    await customer.say("Why did my payment fail?");
    const seen = JSON.stringify([
      desk.calls.map(({ request }) => request.input),
      await customer.events(),
    ]);
    expect(seen).toContain("has expired");
    expect(seen).not.toContain("4242424242424242");
  });

  it("is never asked for on behalf of a guest, or for a greeting", async () => {
    const desk = await faultyDesk(
      honest,
      answering(() => Promise.reject(new Error("asked"))),
    );
    expect((await desk.conversation().say("hello")).status).toBe("open");
    const answer = await desk.conversation("cus_demo", { guest: true }).say("Refund ORD-3300");
    expect(answer).toMatchObject({ agent: "refund", reply: expect.stringMatching(/sign in/i) });
  });
});
