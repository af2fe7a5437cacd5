import { expect, it } from "vitest";
import { replayRecording } from "../../lab/replay/exact/replay.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { refusal, testServer } from "../support/http.ts";

it("takes a rating of a finished conversation from its own customer, and replays it", async () => {
  const { customer, stranger, desk } = await testServer();
  const { ticketId } = (await customer.chat("I want a refund for ORD-3300")).body;
  const path = `/api/tickets/${ticketId}`;
  const rate = (body, who = customer) => who.post(`${path}/rating`, body);
  expect((await customer.get(path)).body.canRate).toBe(false);
  expect(refusal(await rate({ score: 5 }))).toEqual([409, "not_finished"]);

  await customer.chat("yes", { ticketId });
  expect((await customer.get(path)).body.canRate).toBe(true);
  await customer.chat("bye", { ticketId });
  expect(refusal(await rate({ score: 1 }, stranger))).toEqual([404, "ticket_not_found"]);
  const bad = [{}, { score: 0 }, { score: 6 }, { score: 2.5 }, { score: "5" }];
  for (const body of [...bad, { score: 5, comment: "x".repeat(2_001) }]) {
    expect(refusal(await rate(body))).toEqual([400, "invalid_request"]);
  }

  expect((await rate({ score: 2, comment: null })).body).toEqual({ score: 2 });
  const changed = { score: 4, comment: " My card 4242 4242 4242 4242 was refunded " };
  await Promise.all([rate(changed), rate(changed)]);
  expect((await customer.get(path)).body).toMatchObject({
    status: "resolved",
    rating: { score: 4, comment: "My card [card number removed] was refunded" },
  });
  const recording = await exportTicket(desk.uses, ticketId);
  expect(recording.events.filter(({ type }) => type === "rated")).toHaveLength(2);
  expect((await replayRecording(recording)).difference).toBeUndefined();
});
