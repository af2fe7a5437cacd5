import { defaultRoster } from "../../../agents/default-roster.ts";
import type { AgentSpec, Roster } from "../../../agents/roster.ts";
import { isActionTool } from "../../../agents/tools/define-action.ts";
import { type DeskSetup, setUpDesk } from "../../../app/setup.ts";
import { type Coordinator, createCoordinator } from "../../../coordinator/coordinator.ts";
import type { Articles } from "../../../domain/articles.ts";
import type { Clock } from "../../../domain/clock.ts";
import type { TicketEvent } from "../../../domain/events.ts";
import type { Mcp } from "../../../domain/mcp.ts";
import { fold } from "../../../domain/ticket.ts";
import { codeOf } from "../../../store/guest-code.ts";
import type { Store } from "../../../store/store.ts";
import type { Transaction } from "../../../store/transaction.ts";
import { ofType } from "../../checker/log.ts";
import { scratchStore } from "../../trial/scratch-store.ts";
import type { Controls } from "./actions.ts";
import { Gate } from "./gate.ts";
import { addUploads } from "./recorded-files.ts";
import { recordedIds, renamedRefunds } from "./recorded-ids.ts";
import { recordedMcp } from "./recorded-mcp.ts";
import { recordedModels } from "./recorded-model.ts";
import { recordedRemotes } from "./recorded-remotes.ts";
import type { Recording } from "./recording.ts";
import { type Playback, playInOrder } from "./scheduler.ts";
import { Script } from "./script.ts";
import {
  addOtherTickets,
  recordedArticles,
  recordedShop,
  withLoggedSearches,
} from "./surroundings.ts";

/** Timeouts come from the recording, so the real ones must never be reached. */
const NEVER_MS = 600_000;

export interface PlayOptions {
  /** The team that the ticket was recorded with, if it is not the default one. */
  roster?: Roster;
  /** In place of the recording's look-ups. */
  articles?: Articles;
}

export interface Played {
  events: TicketEvent[];
  /** What the desk asked for that the recording does not hold. */
  missing: string[];
}

/** Runs the real coordinator on a scratch store, with all around it played from the recording. */
export async function playRecording(
  recording: Recording,
  { roster, articles }: PlayOptions = {},
): Promise<Played> {
  const { ticketId, settings } = recording;
  const script = new Script(ticketId, recording.events);
  const missing = new Set<string>();
  const events: TicketEvent[] = [];
  let now = recording.events[0]?.at ?? "";
  const clock: Clock = { now: () => new Date(now), sleep: async () => {} };
  const limits = { ...settings.limits, modelTimeoutMs: NEVER_MS, shopTimeoutMs: NEVER_MS };
  const setup = setUpDesk(
    { ...settings, limits },
    {
      roster: roster && withoutReach(roster, recording),
      clock,
      newId: recordedIds(recording, script),
    },
  );
  const store = await scratchStore(clock);
  const sandbox: Sandbox = {
    recording,
    script,
    setup,
    store,
    mcp: recordedMcp(recording, (what) => missing.add(what)),
    articles: withLoggedSearches(
      articles ?? recordedArticles(recording.articles, (what) => missing.add(what)),
      recording,
    ),
  };
  await addUploads(store, recording);
  addOtherTickets(store.ledger, recording, clock);
  addPause(store.values, script);
  store.subscribe(ticketId, (committed) => {
    events.push(...committed);
    for (const event of committed) script.follow(event);
  });

  let running = boot(sandbox);
  const controls = (): Controls => ({
    ...running.desk,
    idOf: (id) => new Map(renamedRefunds(recording.events, events)).get(id) ?? id,
    codeOf: (seq) => codeOf(store.guestKey, ticketId, seq),
    restart(): Promise<void> {
      running.gate.close();
      running = boot(sandbox);
      return running.desk.recover();
    },
  });
  const playback: Playback = {
    script,
    gate: () => running.gate,
    perform(action): void {
      const doing = action(controls());
      running.gate.track(doing);
    },
    setTime(at): void {
      now = at ?? now;
    },
    ticket: () => (events.length > 0 ? fold(ticketId, events) : undefined),
    endsMidway: endsMidway(recording),
    accounts: ofType(recording.events, "shop_answered").filter(({ digest }) => digest),
    missing: (what) => missing.add(what),
  };
  try {
    await playInOrder(playback);
    return { events: withRecordedIds(recording.events, events), missing: [...missing] };
  } finally {
    running.gate.close();
    await running.desk.idle();
    await store.close();
  }
}

interface Sandbox {
  recording: Recording;
  script: Script;
  setup: DeskSetup;
  store: Store;
  articles: Articles;
  mcp: Mcp;
}

/** Starts one process of the desk, behind a gate of its own. */
function boot(sandbox: Sandbox): { desk: Coordinator; gate: Gate } {
  const { recording, script, setup, store, articles, mcp } = sandbox;
  const gate = new Gate();
  const clock: Clock = {
    now: setup.clock.now,
    sleep: async () => void (await gate.wait({ kind: "sleep" })),
    alarm: (ms, ring) => gate.setAlarm(setup.clock.now().getTime() + ms, ring),
  };
  const transact = <T>(work: (tx: Transaction) => T | Promise<T>): Promise<T> =>
    gate.commit(() =>
      store.transact((tx) => {
        addOtherTickets(tx.ledger, recording, clock);
        addPause(tx.values, script);
        return work(tx);
      }),
    );
  const shop = recordedShop(recording, gate);
  const desk = createCoordinator({
    ...setup,
    clock,
    articles,
    mcp,
    mailsCodes: recording.events.some(({ type }) => type === "code_sent"),
    models: recordedModels(script, gate),
    askRemote: recordedRemotes(script, gate),
    shop,
    customActions: shop,
    store: {
      ...store,
      transact,
      change: (id, work) => transact(async (tx) => work(await tx.log(id), tx)),
    },
  });
  return { desk, gate };
}

/** The pause switch is in no ticket's log. It was on if that is why the ticket next went to a person. */
function addPause(values: Store["values"], script: Script): void {
  values.pausedBy = async (): Promise<string | undefined> => {
    const next = script.restOfTurn.find(
      (event) =>
        event.type === "escalated" ||
        (event.type === "offer_changed" && event.change.cause !== "ticket_moved"),
    );
    return next?.type === "escalated" && next.escalation.reason === "paused" ? "paused" : undefined;
  };
}

/** A ticket can be exported in the middle of a turn or of a payment. */
function endsMidway({ ticketId, events }: Recording): boolean {
  const ticket = fold(ticketId, events);
  return ticket.unanswered.length > 0 || ticket.money.some(({ told }) => !told);
}

function withRecordedIds(recorded: TicketEvent[], replayed: TicketEvent[]): TicketEvent[] {
  const renamed = renamedRefunds(recorded, replayed);
  return JSON.parse(
    renamed.reduce((json, [was, is]) => json.replaceAll(is, was), JSON.stringify(replayed)),
  );
}

/**
 * A shop's own look-ups may call its systems, so they do not run, and their results are not recorded.
 * The replies that passed the checks with those results stand in for them.
 */
function withoutReach(roster: Roster, { events }: Recording): Roster {
  const shipped = new Set(defaultRoster.agents.flatMap(({ tools }) => tools));
  if (roster.agents.every(({ tools }) => tools.every((tool) => shipped.has(tool)))) return roster;
  const told = ofType(events, "message_sent").map(({ text }) => text);
  const muted = (agent: AgentSpec): AgentSpec => ({
    ...agent,
    tools: agent.tools.map((tool) =>
      shipped.has(tool) || isActionTool(tool) ? tool : { ...tool, run: () => told },
    ),
  });
  const [first, ...others] = roster.agents;
  return { ...roster, agents: [muted(first), ...others.map(muted)] };
}
