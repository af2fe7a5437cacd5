import type { Desk } from "../../app/desk.ts";
import type { ProviderOptions } from "../../app/staff/provider.ts";
import type { Keys } from "../auth.ts";
import type { Feeds } from "../feeds.ts";
import type { Route } from "../route.ts";
import { a2aRoutes } from "./a2a.ts";
import { actionRoutes } from "./actions.ts";
import { attachmentRoutes } from "./attachments.ts";
import { chatRoutes } from "./chat.ts";
import { consoleRoutes } from "./console.ts";
import { demoRoutes } from "./demo.ts";
import { integrationPageRoutes } from "./integration-pages.ts";
import { type Lab, labRoutes } from "./lab.ts";
import { offerRoutes } from "./offers.ts";
import { operationsRoutes } from "./operations.ts";
import { operatorRoutes } from "./operator.ts";
import { questionRoutes } from "./questions.ts";
import { savedReplyRoutes } from "./saved-replies.ts";
import { signInRoutes } from "./sign-in.ts";
import { staffRoutes } from "./staff.ts";
import { staffSessionRoutes } from "./staff-sessions.ts";
import { ticketRoutes } from "./tickets.ts";
import { webhookRoutes } from "./webhooks.ts";

/** Every route that this desk serves, apart from the pages. */
export function routeTable(
  desk: Desk,
  { keys, feeds, lab, oidc }: { keys: Keys; feeds: Feeds; lab?: Lab; oidc?: ProviderOptions },
): Route[] {
  const table: Route[] = [
    ...chatRoutes(desk, keys),
    ...ticketRoutes(desk, feeds, keys),
    ...attachmentRoutes(desk.files, keys),
    ...operatorRoutes(desk),
    ...actionRoutes(desk.operators),
    ...savedReplyRoutes(desk.operators),
    ...offerRoutes(desk.operators),
    ...consoleRoutes(desk, feeds),
    ...questionRoutes(desk.writing),
    ...labRoutes(lab, desk.logger),
    ...webhookRoutes(desk.receiveWebhook, keys),
    ...staffSessionRoutes(desk.staff, oidc),
    ...staffRoutes(desk.staff),
    ...integrationPageRoutes(desk.openPage, keys),
    ...a2aRoutes(desk, keys),
    ...signInRoutes(desk.storefronts, keys),
    ...operationsRoutes(desk, () => table),
    ...(keys.demo ? demoRoutes(desk) : []),
  ];
  return table;
}
