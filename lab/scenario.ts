import type { TicketEvent } from "../domain/events.ts";
import type { Answer } from "../domain/wire.ts";
import type { Violation } from "./checker/evidence.ts";
import { storyLines, tellStory } from "./story.ts";
import type { ModelFault } from "./trial/faulty-model.ts";
import type { ShopFault } from "./trial/faulty-shop.ts";
import { createFixture, type FixtureOptions } from "./trial/fixture.ts";
import { Trial } from "./trial/trial.ts";

/** One customer's ticket, on a sandbox of the desk with the stub model. */
export interface Scenario extends Omit<FixtureOptions, "shop"> {
  /** A shop file, which is only ever read. The default is the demo shop. */
  shop?: string;
  /** The default is the demo's `cus_demo`. */
  customerId?: string;
  /** The ISO time at which it takes place. The default is now. */
  at?: string;
  /** What the customer writes, in order. */
  messages: string[];
  /** Decides the model calls that it wants to. The stub decides the rest. */
  fault?: ModelFault;
  shopFault?: ShopFault;
}

export interface ScenarioResult {
  /** Empty if all eight guarantees held. */
  violations: Violation[];
  answers: Answer[];
  /** The amounts that the shop refunded. */
  paid: number[];
  events: TicketEvent[];
  /** The log as text, to print when a test fails. */
  story: string;
}

export async function runScenario(scenario: Scenario): Promise<ScenarioResult> {
  const { at = new Date().toISOString() } = scenario;
  // The desk would take a fault's own error for an outage, and the test would pass without its fault.
  const mistakes: unknown[] = [];
  const fault: ModelFault = async (call) => {
    try {
      return await scenario.fault?.(call);
    } catch (error) {
      mistakes.push(error);
      return undefined;
    }
  };
  const trial = await Trial.begin(createFixture(scenario), { fault, at });
  try {
    const customer = trial.customer(scenario.customerId);
    if (scenario.shopFault) trial.breakShop(scenario.shopFault);
    for (const message of scenario.messages) await customer.say(message);
    const { violations, evidence } = await trial.check();
    if (mistakes.length > 0) throw mistakes[0];
    const events = evidence.tickets.flatMap((ticket) => ticket.events);
    const story = storyLines(tellStory(events)).join("\n");
    return { violations, answers: customer.answers, paid: await trial.paid(), events, story };
  } finally {
    await trial.close();
  }
}
