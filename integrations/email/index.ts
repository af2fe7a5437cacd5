import { z } from "zod";
import { later, MINUTE_MS } from "../../domain/clock.ts";
import { CUSTOMER_LANE, forStaff } from "../../outbox/plan.ts";
import { defineIntegration } from "../integration.ts";
import type { EmailOptions } from "./options.ts";
import { emailSender } from "./sender.ts";
import { checkSmtp } from "./smtp.ts";

/** How long a customer has to see a message in the chat before it is mailed. */
export const GRACE_MS = 2 * MINUTE_MS;

export const email = defineIntegration({
  variables: {
    SMTP_URL: z
      .url({
        protocol: /^smtps?$/,
        hostname: /./,
        error:
          "must be a URL such as smtps://user:password@host, with the password percent-encoded",
      })
      .optional(),
    MAIL_FROM: z
      .string()
      .refine(
        (from) => isAddress(/^[^<>\p{Cc}]*<(.*)>$/u.exec(from)?.[1] ?? from),
        "must be an address, such as help@example.com or Acme <help@example.com>",
      )
      .optional(),
    STAFF_EMAIL: z
      .string()
      .transform((list) => list.split(",").map((address) => address.trim()))
      .refine(
        (list) => list.every(isAddress),
        "must be one address, or several with commas between",
      )
      .optional(),
  },
  needs: ["SMTP_URL", "MAIL_FROM"],
  fromVariables: (set): EmailOptions => ({
    smtpUrl: set.SMTP_URL,
    from: set.MAIL_FROM,
    staff: set.STAFF_EMAIL,
  }),
  title: () => "e-mail",
  checkName: "smtp",
  check: checkSmtp,

  plan: ({ staff }, { events, notices, answerDue }) => ({
    deliveries: [
      ...events.flatMap((event) =>
        event.type === "code_sent" ? { kind: "guest.code", event, lane: "code" } : [],
      ),
      ...notices.flatMap((notice) => {
        const { type, at } = notice.event;
        if (type !== "message_sent") return staff?.length ? forStaff(notice, answerDue) : [];
        return { ...notice, lane: CUSTOMER_LANE, dueAt: later(new Date(at), GRACE_MS) };
      }),
    ],
  }),
  mailsCodes: true,
  reachesStaff: ({ staff }) => Boolean(staff?.length),
  open: (options, dependencies) => ({ sender: emailSender(options, dependencies) }),
});

function isAddress(address: string): boolean {
  return z.regexes.html5Email.test(address);
}
