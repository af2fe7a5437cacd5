import type { Model } from "@openai/agents";
import type { Logger } from "pino";
import type { Models } from "../agents/models/models.ts";
import type { OpenAIOptions } from "../agents/models/openai.ts";
import type { AgentSpec, Roster } from "../agents/roster.ts";
import type { Library } from "../articles/library.ts";
import { type Coordinator, createCoordinator } from "../coordinator/coordinator.ts";
import type { Dependencies } from "../coordinator/dependencies.ts";
import { answerDue } from "../coordinator/messages/hours.ts";
import type { Articles } from "../domain/articles.ts";
import type { Clock } from "../domain/clock.ts";
import type { Languages } from "../domain/language.ts";
import type { Settings, SettingsInput } from "../domain/settings.ts";
import type { Shop } from "../domain/shop.ts";
import { reachRemotes } from "../integrations/a2a/remotes.ts";
import { type Connections, connect, plannersOf } from "../integrations/connect.ts";
import { openMcpServers } from "../integrations/mcp/servers.ts";
import { prepareShop } from "../integrations/shops.ts";
import { planDeliveries } from "../outbox/plan.ts";
import { openStore, type Store } from "../store/store.ts";
import { type ArticleOptions, prepareArticles } from "./articles.ts";
import { dependenciesOf } from "./dependencies.ts";
import { type Health, healthOf } from "./health.ts";
import { logEvents } from "./log-events.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { keepReporting } from "./reporting.ts";
import { type ServiceOptions, servicesOf } from "./services.ts";
import { parseSettings } from "./settings-file.ts";
import { oneModel, setUpDesk } from "./setup.ts";
import { type Staff, staffOf } from "./staff/staff.ts";
import { Writing } from "./writing.ts";

const RECOVERY_INTERVAL_MS = 2_000;

export interface DeskOptions extends ServiceOptions, ArticleOptions {
  /** An SQLite file, `:memory:` or `postgres://…`. The default is `data/desk.db`. */
  databaseUrl?: string;
  /** What the YAML config file would hold. */
  settings?: SettingsInput;
  roster?: Roster;
  /** How to reach OpenAI, or any SDK `Model`. The default is the stub model. */
  model?: OpenAIOptions | Model;
  /** An OpenTelemetry collector's OTLP/HTTP address. Without it, no trace leaves the desk. */
  otlpEndpoint?: string;
  /** The default logs nothing. */
  logger?: Logger;
  clock?: Clock;
}

/** How the desk is tied to the services around it. */
interface Surroundings extends Connections {
  metrics: Metrics;
  /** Aborts when the desk begins to close. */
  closing: AbortSignal;
}

export interface Desk extends Pick<Coordinator, "customers" | "operators" | "files"> {
  readonly settings: Settings;
  /** The name of the model that answers: `stub` for the built-in one. */
  readonly model: string;
  /** Whether the shop is the demo's. */
  readonly demo: boolean;
  /** @internal The agents, as the topology has them. */
  readonly agents: AgentSpec[];
  /** @internal */
  readonly roster: Roster;
  /** @internal */
  readonly languages: Languages;
  /** @internal */
  readonly articles: Articles & Partial<Library>;
  /** @internal With its answers timed and checked. */
  readonly shop: Shop;
  /** @internal */
  readonly store: Store;
  /** @internal */
  readonly outbox: Connections["outbox"];
  /** @internal */
  readonly receiveWebhook: Connections["receiveWebhook"];
  /** @internal */
  readonly openPage: Connections["openPage"];
  /** @internal */
  readonly storefronts: Connections["storefronts"];
  /** @internal */
  readonly health: Health;
  /** @internal */
  readonly staff: Staff;
  /** @internal */
  readonly writing: Writing;
  /** @internal */
  readonly logger: Logger;
  /** @internal Aborts when the desk begins to close. */
  readonly closing: AbortSignal;
  /** Waits for the turns, payments and deliveries in progress, and closes the database. */
  close(): Promise<void>;
}

/** Opens a desk, and sets it to finishing whatever its last run left undone. */
export async function createDesk(options: DeskOptions = {}): Promise<Desk> {
  const { databaseUrl = "data/desk.db" } = options;
  const { integrations, own, demo } = servicesOf(options);
  const given = parseSettings(options.settings ?? {}, "The settings");
  const { checkModel = given.checkModel } = Object(options.model) as Partial<OpenAIOptions>;
  const settings = {
    ...given,
    checkModel,
    shopName: given.shopName ?? (demo ? "Globex" : undefined),
  };
  const models = await modelsOf(options.model);
  const setup = { ...setUpDesk(settings, { ...options, models }), askRemote: reachRemotes() };
  const { clock, logger } = setup;
  const openArticles = await prepareArticles(options, setup);
  const timeoutMs = settings.limits.shopTimeoutMs;
  const openShop = await prepareShop(integrations, { own, timeoutMs, clock, logger });

  const metrics = createMetrics(settings, clock);
  const { otlpEndpoint } = options;
  const tracing = otlpEndpoint
    ? (await import("./tracing.ts")).createTracing(otlpEndpoint)
    : undefined;

  const store = await openStore({
    url: databaseUrl,
    clock,
    onAppend: planDeliveries(plannersOf(integrations), (from) => answerDue(from, settings.hours)),
    onCommit(ticket, events) {
      logEvents(logger, ticket, events);
      metrics.record(ticket, events);
      tracing?.record(ticket, events);
    },
  });
  const articles = await openArticles(store);
  const mcp = await openMcpServers(settings.mcpServers, logger);
  const mailsCodes = integrations.some(({ integration }) => integration.mailsCodes);
  const uses = { ...setup, mailsCodes, mcp, store, articles, shop: openShop(store.shopBook) };
  const coordinator = createCoordinator(uses);
  const dependencies = dependenciesOf(coordinator, uses, options.channels?.publicUrl);
  const connections = connect(integrations, dependencies);
  connections.outbox.start();
  const stopRecovering = keepRecovering(coordinator, logger);
  const stopReporting = keepReporting(uses, integrations, options.channels?.publicUrl);
  const closing = new AbortController();
  return {
    ...deskOf(coordinator, uses, { ...connections, metrics, closing: closing.signal }),
    demo,
    async close(): Promise<void> {
      closing.abort();
      await connections.stopReceiving();
      await stopRecovering();
      await stopReporting();
      await coordinator.idle();
      await mcp.close();
      await connections.outbox.close();
      await articles.close();
      await store.close();
      await tracing?.close();
    },
  };
}

export function deskOf(
  coordinator: Coordinator,
  uses: Dependencies,
  surroundings: Surroundings = {
    ...connect([], dependenciesOf(coordinator, uses)),
    metrics: createMetrics(uses.settings, uses.clock),
    closing: new AbortController().signal,
  },
): Omit<Desk, "demo" | "close"> {
  const { customers, operators, shop, turnsInFlight } = coordinator;
  const { settings, roster, languages, articles, store, logger } = uses;
  const { metrics, ...connected } = surroundings;
  return {
    ...{ customers, operators, shop, settings, roster, languages, articles, store, logger },
    ...connected,
    files: coordinator.files,
    writing: new Writing(uses),
    staff: staffOf(uses),
    model: uses.models().name,
    agents: [...uses.team.values()].map(({ spec }) => spec),
    health: healthOf(uses, metrics, turnsInFlight),
  };
}

async function modelsOf(model: DeskOptions["model"]): Promise<Models | undefined> {
  if (!model) return undefined;
  if ("getResponse" in model) return oneModel("custom", model);
  return (await import("../agents/models/openai.ts")).openAIModels(model);
}

/** Returns the way to stop, which waits for a round in progress. */
function keepRecovering(coordinator: Coordinator, logger: Logger): () => Promise<void> {
  let round: Promise<void> | undefined;
  const start = (): void => {
    round ??= coordinator
      .recover()
      .catch((err: unknown) => logger.error({ err }, "recovery failed"))
      .finally(() => {
        round = undefined;
      });
  };
  start();
  const timer = setInterval(start, RECOVERY_INTERVAL_MS).unref();
  return async () => {
    clearInterval(timer);
    await round;
  };
}
