import type { TicketEvent } from "../../../domain/events.ts";
import { OUTCOME_NAMES } from "../../../domain/outcome-counts.ts";
import { tellStory } from "../../story.ts";
import { endOf, gradeOf, hasChanged, type Result } from "../result.ts";
import { type Markup, markup } from "./markup.ts";
import { changesOf, faultsOf, money, place } from "./words.ts";

const MAX_EVENTS = 200;
const MAX_CHARS = 2_000;

/** One ticket: a row that opens on its faults and its transcript. */
export function ticketHtml(result: Result): Markup {
  const { id, outcome, events } = result;
  const changed = hasChanged(result);
  const verdict = gradeOf(result);
  const end = endOf(outcome).outcome;
  const opening = events.find((event) => event.type === "message_received")?.text ?? "";
  const refunded = outcome && Object.keys(outcome.refunded).length > 0 && money(outcome.refunded);
  const more = events.length - MAX_EVENTS;
  return markup`<details class="ticket ${verdict} ${end} ${changed && "changed"}">
<summary>
<span class="badge ${verdict}">${verdict}</span>
<span class="name"><b>${clip(id, 200)}</b> <span class="muted" dir="auto">${clip(opening, 160)}</span></span>
<span class="facts">${changed && markup`<span class="badge changed">changes</span>`}
${[OUTCOME_NAMES[end].toLowerCase(), outcome?.route, outcome?.status, refunded].map((it) => it && markup`<span class="chip">${it}</span>`)}</span>
</summary>
<div class="body">
<p class="muted">${place(result.origin)}</p>
${faultsOf(result).map((fault) => markup`<pre class="note failed">${clip(fault)}</pre>`)}
${changed && markup`<pre class="note changed">What if: ${changesOf(result).join(", ")}</pre>`}
<ol class="transcript">${events.slice(0, MAX_EVENTS).map(eventHtml)}</ol>
${more > 0 && markup`<p class="muted">${more} more events are not shown.</p>`}
</div>
</details>`;
}

function eventHtml(event: TicketEvent): Markup[] {
  if (event.type === "message_received") return [bubble("customer", "customer", event.text)];
  if (event.type === "message_sent") return [bubble("desk", event.author, event.text)];
  return tellStory([event]).map(
    ({ who, what }) => markup`<li class="step"><b>${who}</b> ${clip(what, 300)}</li>`,
  );
}

function bubble(side: string, author: string, text: string): Markup {
  return markup`<li class="bubble ${side}"><b>${author}</b><p dir="auto">${clip(text)}</p></li>`;
}

function clip(text: string, chars = MAX_CHARS): string {
  return text.length > chars ? `${text.slice(0, chars).toWellFormed()}…` : text;
}
