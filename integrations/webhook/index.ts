import { z } from "zod";
import { webUrl } from "../../domain/variables.ts";
import { forStaff } from "../../outbox/plan.ts";
import { defineIntegration } from "../integration.ts";
import { type WebhookOptions, webhookSender } from "./sender.ts";

export const webhook = defineIntegration({
  variables: {
    WEBHOOK_URL: webUrl("https://hooks.example.com/desk").optional(),
    WEBHOOK_SECRET: z
      .string()
      .refine(
        (secret) =>
          secret.length >= 32 && z.base64().safeParse(secret.replace(/^whsec_/, "")).success,
        'must be 24 bytes or more in base64. Make one with: echo "whsec_$(openssl rand -base64 32)"',
      )
      .optional(),
  },
  needs: ["WEBHOOK_URL", "WEBHOOK_SECRET"],
  fromVariables: (set): WebhookOptions => ({ url: set.WEBHOOK_URL, secret: set.WEBHOOK_SECRET }),
  title: () => "webhook",
  check: () => ({
    status: "skipped",
    message: "WEBHOOK_URL cannot be tried without sending to it.",
  }),

  plan: (_options, { notices, answerDue }) => ({
    deliveries: notices.map((notice) => forStaff(notice, answerDue)),
  }),
  reachesStaff: () => true,
  open: (options, dependencies) => ({ sender: webhookSender(options, dependencies) }),
});
