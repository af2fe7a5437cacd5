import { z } from "zod";
import { DeskError } from "../../domain/errors.ts";
import { baseUrl, bearer, text } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";
import { planCalls } from "./calls.ts";
import { checkChatwoot } from "./check.ts";
import { readEvent, requireSignature } from "./event.ts";
import { claimOf, IDENTIFIER_RISK } from "./identity.ts";
import { Inbox } from "./inbox.ts";
import type { ChatwootOptions } from "./options.ts";
import { chatwootSender } from "./sender.ts";

export const chatwoot = defineIntegration({
  variables: {
    CHATWOOT_URL: baseUrl("https://app.chatwoot.com"),
    CHATWOOT_BOT_TOKEN: bearer,
    CHATWOOT_WEBHOOK_SECRET: text,
    CHATWOOT_REQUIRE_TOKEN: z.stringbool({ error: "must be true or false" }).optional(),
  },
  needs: ["CHATWOOT_URL", "CHATWOOT_BOT_TOKEN", "CHATWOOT_WEBHOOK_SECRET"],
  switches: ["CHATWOOT_REQUIRE_TOKEN"],
  fromVariables: (set): ChatwootOptions => ({
    url: set.CHATWOOT_URL,
    botToken: set.CHATWOOT_BOT_TOKEN,
    webhookSecret: set.CHATWOOT_WEBHOOK_SECRET,
    requireToken: set.CHATWOOT_REQUIRE_TOKEN,
  }),
  title: () => "Chatwoot",
  check: checkChatwoot,
  warnings: ({ requireToken }) => (requireToken ? [] : [IDENTIFIER_RISK]),

  plan: (_options, commit) => planCalls(commit),
  reachesStaff: () => true,
  bringsCustomers: true,
  needsTokens: ({ requireToken }) => Boolean(requireToken),

  webhook: { summary: "Chatwoot's events, signed in X-Chatwoot-Signature", needs: "CHATWOOT_URL" },
  open(options, dependencies) {
    const inbox = new Inbox(dependencies, options.url);
    return {
      sender: chatwootSender(options, dependencies),
      async receive(request) {
        requireSignature(request, options.webhookSecret, dependencies.clock.now());
        const event = readEvent(request.rawBody);
        if (!event) return;
        const claim = await claimOf(event.conversation, request.customerOf, options.requireToken);
        await inbox.receive(event, claim).catch(inChatwootsTerms);
      },
    };
  },
});

/** Chatwoot sends an event again after a 429 or a 500, and never after a 503. */
function inChatwootsTerms(error: unknown): never {
  const busy = error instanceof DeskError && error.code === "overloaded";
  throw busy ? new DeskError("rate_limited", error.message) : error;
}
