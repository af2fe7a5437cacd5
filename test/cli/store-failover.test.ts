import { expect, test } from "vitest";
import { runFailover } from "../../bench/failover.ts";
import { describePostgres } from "../support/postgres.ts";

describePostgres("two servers on PostgreSQL", (postgres) => {
  test("pay each refund once while they are killed in turn", async () => {
    const url = await postgres.newDatabase();
    const figures = await runFailover({ url, refunds: 60, clients: 12, killEveryMs: 400 });
    expect(figures).toMatchObject({ lost: 0, paidTwice: 0, unanswered: 0, extraTickets: 0 });
    expect(figures.kills).toBeGreaterThan(0);
    await expect(runFailover({ url })).rejects.toThrow("holds tickets");
  });
});
