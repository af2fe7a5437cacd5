import { DeskError } from "../domain/errors.ts";
import type { Dependencies } from "../outbox/dependencies.ts";
import { Outbox } from "../outbox/outbox.ts";
import type { Planner } from "../outbox/plan.ts";
import type { Sender } from "../outbox/sender.ts";
import { type ConfiguredIntegration, INTEGRATIONS } from "./index.ts";
import type { Connection, Page, PageRequest, WebhookRequest } from "./integration.ts";

export interface Connections {
  outbox: Outbox;
  /** Hands an event to the integration of that name, and resolves once its effect is on disk. */
  receiveWebhook(name: string, request: WebhookRequest): Promise<void>;
  openPage(name: string, request: PageRequest): Promise<Page>;
  /** Resolves once no integration will bring another message in by itself. */
  stopReceiving(): Promise<void>;
  storefronts: {
    /** Who the integration of that name says is signed in. */
    whoIs(name: string, query: URLSearchParams): string | undefined;
    has(origin: string): Promise<boolean>;
  };
}

export function plannersOf(integrations: ConfiguredIntegration[]): Map<string, Planner> {
  const planners = new Map<string, Planner>();
  for (const { name, integration, options } of integrations) {
    const { plan } = integration;
    if (plan) planners.set(name, (commit) => plan(options, commit));
  }
  return planners;
}

/** Opens each integration. Nothing is sent until the outbox is started. */
export function connect(
  integrations: ConfiguredIntegration[],
  dependencies: Dependencies,
): Connections {
  const senders = new Map<string, Sender>();
  const opened = new Map<string, Connection>();
  for (const { name, integration, options } of integrations) {
    const connection = integration.open?.(options, dependencies) ?? {};
    if (connection.sender) senders.set(name, connection.sender);
    opened.set(name, connection);
  }
  return {
    outbox: new Outbox(dependencies, senders),
    async receiveWebhook(name, request) {
      const receive = opened.get(name)?.receive;
      if (receive) return receive(request);
      throw new DeskError(
        "not_found",
        `This desk has no ${INTEGRATIONS[name]?.webhook?.needs ?? name}.`,
      );
    },
    async openPage(name, request) {
      const page = opened.get(name)?.page;
      if (page) return page(request);
      throw new DeskError("not_found", `This desk has no ${INTEGRATIONS[name]?.needs[0]}.`);
    },
    async stopReceiving() {
      await Promise.all([...opened.values()].map((it) => it.stop?.()));
    },
    storefronts: {
      whoIs(name, query) {
        const whoIs = opened.get(name)?.whoIs;
        if (whoIs) return whoIs(query);
        throw new DeskError("not_found", `This desk has no ${INTEGRATIONS[name]?.needs[0]}.`);
      },
      async has(origin) {
        const answers = [...opened.values()].map((it) => it.isStorefront?.(origin));
        return (await Promise.all(answers)).includes(true);
      },
    },
  };
}
