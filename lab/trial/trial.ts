import type { Model } from "@openai/agents";
import type { Models } from "../../agents/models/models.ts";
import { joinBackEnd } from "../../domain/back-end.ts";
import { type Clock, HOUR_MS } from "../../domain/clock.ts";
import { DeskError, messageOf } from "../../domain/errors.ts";
import type { AskRemote } from "../../domain/remote.ts";
import type { Shop } from "../../domain/shop.ts";
import { shopCustomerOf } from "../../domain/ticket.ts";
import type { Answer, Caller } from "../../domain/wire.ts";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { codeOf } from "../../store/guest-code.ts";
import type { ShopBook } from "../../store/shop-book.ts";
import type { Store } from "../../store/store.ts";
import { checkGuarantees } from "../checker/check.ts";
import type {
  Evidence,
  Exchange,
  SentRequest,
  ShopEffect,
  Violation,
} from "../checker/evidence.ts";
import { type Act, Customer } from "./customer.ts";
import { faultyModel, interceptModels, type ModelFault } from "./faulty-model.ts";
import { type FaultyShop, faultyShop, type ShopFault } from "./faulty-shop.ts";
import type { Fixture } from "./fixture.ts";
import { planTrialMails } from "./mail.ts";
import { rehearse } from "./rehearsal.ts";
import { scratchStore } from "./scratch-store.ts";
import { Killed, SimulatedProcess } from "./simulated-process.ts";
import { countingIds, type SimulatedClock, simulatedClock } from "./simulation.ts";
import { guarded, type Start, type Subject } from "./subject.ts";

export const DEMO_CUSTOMER = "cus_demo";

/** How long past the turn's deadline a customer waits before it counts as silence. */
const GRACE_MS = 1_000;
const OUTSIDE = "made_elsewhere";

export interface TrialOptions {
  fault?: ModelFault;
  /** The application on trial. The default is the desk. */
  start?: Start;
  /** The models to run on, given the stub with its fault. The default is just that. */
  models?: (faulty: Model) => Models;
  /** Customers write by e-mail, so the desk needs its outbox. */
  byMail?: true;
  /** Plays the remote agents. Without it, none answers. */
  askRemote?: AskRemote;
  /** When it takes place, as an ISO time. */
  at?: string;
  /** Hides what the shop's records date after this time. */
  asOf?: string;
  /** The shop, which must write what it does in `book`. The default is the file shop. */
  openShop?: (records: ShopData, book: ShopBook, clock: Clock) => Shop;
}

/** A desk in a sandbox, with everything that the checker needs being noted. */
export class Trial {
  readonly clock: SimulatedClock;
  readonly store: Store;
  readonly requests: SentRequest[] = [];
  readonly exchanges: Exchange[] = [];
  /** The calls to a shop's own actions. */
  readonly performed: ShopEffect[] = [];
  readonly #fixture: Fixture;
  readonly #shop: Shop;
  readonly #asOf?: string;
  readonly #faulty: FaultyShop;
  readonly #newId = countingIds();
  readonly #boot: (running: SimulatedProcess) => Subject;
  #running = new SimulatedProcess();
  #subject: Subject;

  static async begin(fixture: Fixture, options: TrialOptions = {}): Promise<Trial> {
    const clock = simulatedClock(options.at);
    const store = await scratchStore(clock, options.byMail && planTrialMails);
    return new Trial(fixture, options, clock, store);
  }

  private constructor(
    fixture: Fixture,
    options: TrialOptions,
    clock: SimulatedClock,
    store: Store,
  ) {
    const { setup, records, articles } = fixture;
    this.clock = clock;
    this.store = store;
    this.#fixture = fixture;
    this.#shop = (options.openShop ?? createFileShop)(records, store.shopBook, clock, options.asOf);
    this.#asOf = options.asOf;
    const models = this.#watch(modelsOf(fixture, options));
    const backEnd = joinBackEnd(this.#shop, rehearse(setup.customActions, this.performed, clock));
    this.#faulty = faultyShop(backEnd);
    this.#boot = (running) => {
      const shop = running.shop(this.#faulty.shop);
      return (options.start ?? guarded)({
        ...setup,
        clock,
        articles,
        mailsCodes: true,
        newId: this.#newId,
        store: running.store(store),
        shop,
        customActions: shop,
        models: running.models(models),
        askRemote: options.askRemote,
      });
    };
    this.#subject = this.#boot(this.#running);
  }

  /** A customer who is about to open a ticket. */
  customer(customerId = DEMO_CUSTOMER, { guest = false } = {}): Customer {
    const act: Act = (...input) => this.#act(...input);
    return new Customer({ customerId, guest }, act, () => this.#newId("msg"));
  }

  /** Does something as an operator. A refusal, or a crash on the way, is no failure of the trial. */
  async operate(action: (operators: Subject["operators"]) => Promise<unknown>): Promise<void> {
    await action(this.#subject.operators).catch((error: unknown) => {
      if (!(error instanceof DeskError || error instanceof Killed)) throw error;
    });
  }

  /** Lets time pass once the desk is idle. A turn that it passed in the middle of would seem to take that long. */
  async wait(ms: number): Promise<void> {
    if (!this.killed) await this.#subject.idle?.();
    this.clock.advance(ms);
  }

  /** Delivers a raw mail, and gives the mails that are sent in answer. */
  mail(raw: string): ReturnType<Subject["mail"]> {
    return this.#subject.mail(raw);
  }

  /** The code in the last mail that a guest's ticket has had. */
  async mailedCode(ticketId: string): Promise<string | undefined> {
    const seq = (await this.store.tickets.get(ticketId))?.code?.seq;
    return seq === undefined ? undefined : codeOf(this.store.guestKey, ticketId, seq);
  }

  breakShop(fault: ShopFault): void {
    this.#faulty.fail(fault);
  }

  mendShop(): Promise<void> {
    return this.#faulty.mend();
  }

  /** Refunds a charge behind the desk's back, as from a payment provider's dashboard. */
  async refundElsewhere(chargeId: string, amount: number): Promise<void> {
    const charge = this.#fixture.records.charges.find(({ id }) => id === chargeId);
    if (!charge) throw new Error(`The shop has no charge ${chargeId}.`);
    const { customerId, currency } = charge;
    await this.#shop.refund({ key: this.#newId(OUTSIDE), customerId, chargeId, amount, currency });
  }

  /** Kills the process at once, or just after it has made that many more commits and shop writes. */
  kill({ after = 0 } = {}): void {
    if (after > 0) this.#running.effectsLeft = after;
    else this.#running.kill();
  }

  get killed(): boolean {
    return this.#running.dead;
  }

  /** Starts a new process on what the last one committed, and lets it recover, or die trying. */
  async restart({ killAfter = 0 } = {}): Promise<void> {
    this.#running.kill();
    this.#running = new SimulatedProcess();
    this.#subject = this.#boot(this.#running);
    if (killAfter > 0) this.kill({ after: killAfter });
    await this.sweep();
  }

  /** One round of the recovery that a running desk does every few seconds. */
  async sweep(): Promise<void> {
    await this.#subject.recover().catch((error: unknown) => {
      if (!(error instanceof Killed)) throw error;
    });
  }

  /** The amounts that the desk has had the shop refund. */
  async paid(): Promise<number[]> {
    const { entries } = (await this.evidence()).shop;
    return entries.filter(({ kind }) => kind === "refund").map(({ amount }) => amount);
  }

  async evidence(): Promise<Evidence> {
    const { store, requests, exchanges } = this;
    const { records, setup } = this.#fixture;
    const { items } = await store.tickets.queue({ limit: Number.MAX_SAFE_INTEGER - 1 });
    const tickets = await Promise.all(
      items
        .sort((a, b) => a.openedAt.localeCompare(b.openedAt))
        .map(async ({ id, customerId }) => ({
          id,
          customerId,
          events: await store.tickets.events(id),
        })),
    );
    const customers = [...new Set(items.map((it) => shopCustomerOf(it) ?? it.customerId))];
    const all = (await Promise.all(customers.map((id) => store.shopBook.entries(id)))).flat();
    const entries = all.filter(({ key }) => !key.includes(OUTSIDE));
    const elsewhere = all.filter((entry) => !entries.includes(entry));
    return {
      tickets,
      requests,
      exchanges,
      shop: { records, entries: [...entries, ...this.performed], elsewhere, asOf: this.#asOf },
      settings: setup.settings,
    };
  }

  /** Mends the shop, gives the desk the chance to finish its work, and checks the guarantees. */
  async check(): Promise<{ violations: Violation[]; evidence: Evidence }> {
    await this.mendShop();
    this.#running.effectsLeft = Number.POSITIVE_INFINITY;
    await this.wait(HOUR_MS);
    await (this.killed ? this.restart() : this.sweep());
    const evidence = await this.evidence();
    return { violations: checkGuarantees(evidence), evidence };
  }

  close(): Promise<void> {
    this.#running.kill();
    return this.store.close();
  }

  async #act(
    caller: Caller,
    action: Exchange["action"],
    attempt: Parameters<Act>[2],
  ): Promise<Answer | undefined> {
    const running = this.#running;
    const patience = this.#fixture.setup.settings.limits.turnTimeoutMs + GRACE_MS;
    // Noted first, since what a button did counts even if its answer never comes.
    const exchange: Exchange = { customerId: caller.customerId, action, result: { kind: "cut" } };
    this.exchanges.push(exchange);
    const result = await new Promise<Exchange["result"]>((resolve) => {
      const end = (seen: Exchange["result"]): void => {
        clearTimeout(timer);
        resolve(running.dead ? { kind: "cut" } : seen);
      };
      const timer = setTimeout(end, patience, { kind: "silence" });
      attempt(this.#subject.customers).then(
        (answer) => end({ kind: "answer", answer }),
        (error) => end(failureOf(error)),
      );
    });
    exchange.result = result;
    return result.kind === "answer" ? result.answer : undefined;
  }

  #watch(models: Models): Models {
    return interceptModels(
      models,
      async (call, request, { ticketId, agent } = { ticketId: "", agent: "" }) => {
        const sent: SentRequest = { ticketId, agent, at: this.clock.now().toISOString(), request };
        this.requests.push(sent);
        const response = await call();
        sent.called = response.output?.filter((item) => item.type === "function_call");
        return response;
      },
    );
  }
}

function modelsOf({ setup }: Fixture, { fault, models }: TrialOptions): Models {
  const { name, model } = setup.models();
  const faulty = fault ? faultyModel(model, fault) : model;
  return models?.(faulty) ?? (() => ({ name, model: faulty }));
}

function failureOf(error: unknown): Exchange["result"] {
  if (error instanceof DeskError) return { kind: "refusal", code: error.code };
  return { kind: "error", message: messageOf(error) };
}
