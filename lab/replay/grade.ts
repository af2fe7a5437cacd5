import { z } from "zod";
import type { Settings } from "../../domain/settings.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { unicodeForm } from "../../domain/unicode.ts";
import type { RecordedTicket } from "../tickets/ticket.ts";
import { type Outcome, totalRefunded } from "./outcome.ts";

type Topology = Settings["topology"];

const phrases = z.union([z.string().transform((phrase) => [phrase]), z.array(z.string())]);

/** Each expectation that was not met, as a sentence. `heard` is all that the customer was told. */
export function* grade(
  { expect = {}, meta }: RecordedTicket,
  outcome: Outcome,
  { heard, topology }: { heard: string; topology: Topology },
): Generator<string> {
  const { route, status, refunded } = expect;
  if (route !== undefined && !isOnRoute(expect, outcome, topology)) {
    yield `route: expected ${[route].flat().join(" or ")}, got ${outcome.route}`;
  }
  if (status !== undefined && status !== outcome.status) {
    yield `status: expected ${status}, got ${outcome.status}`;
  }
  if (refunded !== undefined && refunded !== totalRefunded(outcome)) {
    yield `refunded: expected ${refunded}, got ${totalRefunded(outcome)}`;
  }
  const mentions = phrases.safeParse(Object(meta).mentions ?? []).data;
  if (!mentions) yield "meta.mentions: must be a list of phrases";
  for (const phrase of mentions ?? []) {
    if (!says(heard, phrase)) yield `mentions: no reply says "${phrase}"`;
  }
}

export function expectsAnything({ expect = {}, meta }: RecordedTicket): boolean {
  const { route, status, refunded } = expect;
  return [route, status, refunded, Object(meta).mentions].flat().some((it) => it !== undefined);
}

/** With no transfers, all that a route can say is whether the ticket went straight to a person. */
export function isOnRoute(
  expect: NonNullable<RecordedTicket["expect"]>,
  { route }: Pick<Outcome, "route">,
  topology: Topology,
): boolean {
  const routes = [expect.route ?? []].flat();
  if (topology === "handoff") return routes.includes(route);
  if (route === HUMAN) return routes.includes(HUMAN) || expect.status === "with_human";
  return routes.some((name) => name !== HUMAN);
}

export function says(heard: string, phrase: string): boolean {
  return plain(heard).includes(plain(phrase));
}

function plain(text: string): string {
  return unicodeForm(text, "NFKC").toLowerCase().replace(/\s+/g, " ");
}
