import type { TicketEvent } from "../../../domain/events.ts";
import { formatPath, type Path } from "../../../domain/problems.ts";
import { tellStory } from "../../story.ts";
import { isNoted } from "./actions.ts";

/** Measurements and labels. They change with a prompt, a machine or a name, and decide nothing. */
const NOT_COMPARED: Partial<Record<TicketEvent["type"], string[]>> = {
  ticket_opened: ["rosterVersion"],
  model_called: ["durationMs", "inputTokens", "outputTokens", "estimated", "agentVersion"],
  message_sent: ["about", "links"],
  draft_made: ["replaces"],
};

const SHOWN_CHARS = 240;
const LEAD_CHARS = 60;

/** The first difference between two logs, for a person to read. Undefined if there is none. */
export function firstDifference(recorded: TicketEvent[], now: TicketEvent[]): string | undefined {
  const [before, after] = [inOrder(decided(recorded)), inOrder(decided(now))];
  for (let index = 0; index < Math.max(before.length, after.length); index += 1) {
    const [was, is] = [before[index], after[index]];
    const where = `event ${was?.seq ?? is?.seq}`;
    if (!was || !is || was.type !== is.type) return contrast(where, tell(was), tell(is));
    const field = differingField(essenceOf(was), essenceOf(is), []);
    if (field) {
      const [a, b] = excerpts(show(field.was), show(field.is));
      return contrast(`${where} (${was.type}), ${formatPath(field.path)}`, a, b);
    }
  }
  return undefined;
}

/** When the account or the articles were read decides nothing. The other events show the result. */
function decided(events: TicketEvent[]): TicketEvent[] {
  return events.filter((it) =>
    it.type === "shop_answered" ? it.call !== "account" : it.type !== "articles_found",
  );
}

function essenceOf(event: TicketEvent): Record<string, unknown> {
  const skipped = ["seq", "at", ...(NOT_COMPARED[event.type] ?? [])];
  const kept = Object.entries(withoutRepeats(event)).filter(([key]) => !skipped.includes(key));
  return Object.fromEntries(kept);
}

/** Leaves out what other events hold too, and what therefore grows new fields from release to release. */
function withoutRepeats(event: TicketEvent): object {
  if (event.type === "tool_called") return { ...event, input: undefined };
  if (event.type === "slipped") return { ...event, slip: { ...event.slip, problem: undefined } };
  if (event.type === "escalated")
    return { ...event, escalation: { ...event.escalation, actions: undefined } };
  if (event.type !== "turn_ended") return event;
  return { ...event, answer: { ...event.answer, offer: undefined, offers: undefined } };
}

/** Workers run side by side, so the order in which they wrote is no part of the result. */
function inOrder(events: TicketEvent[]): TicketEvent[] {
  const stretches: TicketEvent[][] = [];
  for (const event of events) {
    const last = stretches.at(-1);
    if (last?.[0]?.type === "brief_issued" && isNoted(event)) last.push(event);
    else stretches.push([event]);
  }
  const keyOf = (event: TicketEvent): string => JSON.stringify(essenceOf(event));
  return stretches.flatMap((stretch) => stretch.sort((a, b) => keyOf(a).localeCompare(keyOf(b))));
}

function differingField(
  was: unknown,
  is: unknown,
  path: Path,
): { path: Path; was: unknown; is: unknown } | undefined {
  if (!isNested(was) || !isNested(is)) return was === is ? undefined : { path, was, is };
  for (const key of new Set([...Object.keys(was), ...Object.keys(is)])) {
    const step = Array.isArray(was) ? Number(key) : key;
    const found = differingField(was[key], is[key], [...path, step]);
    if (found) return found;
  }
  return undefined;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function contrast(where: string, was: string, is: string): string {
  return `${where}\n  recorded: ${was}\n  now:      ${is}`;
}

function tell(event: TicketEvent | undefined): string {
  if (!event) return "the end of the log";
  const [line] = tellStory([event]);
  const what = line ? `${line.who} ${line.what}` : show({ ...essenceOf(event), type: undefined });
  return clip(`${event.type}: ${what}`, 0);
}

function show(value: unknown): string {
  return JSON.stringify(value) ?? "nothing";
}

/** Long texts are shown from just before the place where they part. */
function excerpts(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  const from = same > SHOWN_CHARS - LEAD_CHARS ? same - LEAD_CHARS : 0;
  return [clip(a, from), clip(b, from)];
}

function clip(text: string, from: number): string {
  const to = from + SHOWN_CHARS;
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${text.length > to ? "…" : ""}`;
}
