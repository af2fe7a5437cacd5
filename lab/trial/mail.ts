import type { SendMailOptions } from "nodemailer";
import { dependenciesOf } from "../../app/dependencies.ts";
import type { Coordinator } from "../../coordinator/coordinator.ts";
import type { Dependencies } from "../../coordinator/dependencies.ts";
import type { EmailOptions } from "../../integrations/email/options.ts";
import { planMails } from "../../integrations/email/plan.ts";
import { emailSender } from "../../integrations/email/sender.ts";
import { Outbox } from "../../outbox/outbox.ts";
import { planDeliveries } from "../../outbox/plan.ts";

export const SHOP_ADDRESS = "help@globex.example";

const OPTIONS: EmailOptions = { smtpUrl: "", from: SHOP_ADDRESS, inboundSecret: "trial" };

/** The store's hook in a trial by mail. */
export const planTrialMails = planDeliveries(
  new Map([["email", (commit) => planMails(OPTIONS, commit)]]),
  (from) => from,
);

/** Gives the desk's own inbox a raw mail, and returns what its outbox would send. */
export async function mailDesk(
  desk: Coordinator,
  uses: Dependencies,
  raw: string,
): Promise<SendMailOptions[]> {
  const { Inbox } = await import("../../integrations/email/inbox.ts");
  const dependencies = dependenciesOf(desk, uses);
  const sent: SendMailOptions[] = [];
  const sender = emailSender(OPTIONS, dependencies, async (_, mail) => void sent.push(mail));
  await new Inbox(OPTIONS, dependencies).receive({ bytes: Buffer.from(raw) });
  await desk.idle();
  await new Outbox(dependencies, new Map([["email", sender]])).flush();
  return sent;
}
