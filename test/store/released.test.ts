import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { testDesk } from "../support/desk.ts";

const FOLDER = packagePath("test", "fixtures", "stores");

test.each(readdirSync(FOLDER))(
  "the store in %s opens whole, and its work goes on",
  async (file) => {
    const url = join(scratchFolder(), "desk.db");
    const database = new Database(url);
    database.exec(`begin; ${readFileSync(join(FOLDER, file), "utf8")} commit`);
    database.close();
    const desk = await testDesk({ url });

    const { tickets } = await desk.operators.reports.queue({ limit: 9 });
    expect(tickets.map(({ status }) => status).sort()).toEqual([
      "awaiting_approval",
      "open",
      "with_human",
    ]);
    const guest = await desk.operators.ticket(tickets.find((ticket) => ticket.guest).id);
    expect([guest.email, guest.messages.at(-1).text]).toEqual([
      "guest@example.com",
      "How can I help?",
    ]);

    const refunded = desk.conversation("cus_repeat");
    expect((await refunded.say("yes", "cus_repeat-1")).reply).toContain("has been issued");
    expect((await refunded.say("I want a refund for ORD-3323")).reply).toContain(
      "already been refunded",
    );
    expect(await desk.paid("cus_repeat")).toHaveLength(1);

    const [waiting] = (await desk.operators.refunds({ status: "awaiting_approval", limit: 9 }))
      .refunds;
    await desk.operators.approve(waiting.id, "Support");
    expect(await desk.paid("cus_large")).toEqual([50_300]);
  },
);
