import { summarise } from "../actions/list.ts";
import type { EventOf, OutputPart, TicketEvent } from "../domain/events.ts";

const WHO_WIDTH = 10;

export interface StoryLine {
  /** An agent, `customer`, `desk`, `shop` or an operator. */
  who: string;
  what: string;
}

/** A ticket's log for a person to read: what was passed, what was dropped, and who stopped it. */
export function tellStory(events: TicketEvent[]): StoryLine[] {
  return events.flatMap((event) => linesOf(event).map(([who, what]) => ({ who, what })));
}

export function storyLines(story: StoryLine[]): string[] {
  return story.map(({ who, what }) => `  ${who.padEnd(WHO_WIDTH)} ${what}`);
}

function linesOf(event: TicketEvent): [who: string, what: string][] {
  switch (event.type) {
    case "message_received":
      return [["customer", quoted(event.text)]];
    case "message_sent":
      return [[event.author, `says ${quoted(event.text)}`]];
    case "model_called": {
      const what = event.error
        ? `fails: ${event.error}`
        : event.output.map(describePart).join(", and ");
      return [[event.agent, `model ${what || "answers with nothing"}`]];
    }
    case "transferred":
      return transferLines(event);
    case "request_deferred":
      return [["desk", `keeps a second request for ${event.request.to}`]];
    case "remote_answered": {
      const { agent, answer } = event;
      if ("text" in answer) return [[agent, `answers from outside: ${quoted(answer.text)}`]];
      return [[agent, "failure" in answer ? answer.failure : "turns the request down"]];
    }
    case "slipped":
      return [["desk", `withholds that (${event.slip.kind})`]];
    case "fell_back":
      return [["desk", "falls back on the router and the articles"]];
    case "turn_resumed":
      return [["desk", `takes up message ${event.message} again after a restart`]];
    case "turn_retaken":
      return [["desk", "starts its answer again, as the customer has written more"]];
    case "shop_answered":
      return event.failed ? [["shop", `gives no usable answer to ${event.call}`]] : [];
    case "offer_made":
      return [["desk", `opens ${event.offer.id}: ${summarise(event.offer)}`]];
    case "offer_changed": {
      const { status, cause, decidedBy, settledBy } = event.change;
      return [
        [
          settledBy ?? decidedBy ?? "desk",
          `${event.offerId} is ${status}${cause ? ` (${cause})` : ""}`,
        ],
      ];
    }
    case "escalated":
      return [
        [
          "desk",
          `gives the ticket to a person (${event.escalation.reason}): ${event.escalation.detail}`,
        ],
      ];
    case "taken":
      return [[event.operator, "takes the ticket"]];
    case "action_requested":
      return [[event.operator, `asks for ${event.action}`]];
    case "released":
      return [[event.operator, `hands the ticket back to ${event.owner}`]];
    case "signed_in":
      return [["customer", "signs in"]];
    case "rated":
      return [["customer", `rates the conversation ${event.score} of 5`]];
    case "resolved":
      return [[event.operator ?? "desk", "resolves the ticket"]];
    default:
      return [];
  }
}

function transferLines({
  transfer,
  passed,
  dropped,
  bounce,
}: EventOf<"transferred">): [string, string][] {
  const { from, to, reason } = transfer;
  const left = [
    ...dropped.refs.map((ref) => `${ref} (names nothing)`),
    ...dropped.messages.map((ref) => `${ref} (another agent's reply)`),
    ...dropped.toolCalls.map((tool) => `the call to ${tool}`),
    ...(dropped.prose > 0 ? ["its prose"] : []),
    ...(dropped.reasoning > 0 ? ["its reasoning"] : []),
  ];
  const lines: [string, string][] = [[from, `→ ${to} (${reason}${bounce ? ", a bounce" : ""})`]];
  if (passed.length > 0)
    lines.push(
      ["", `passed: ${passed.join(", ")}`],
      ["", `dropped: ${left.join(", ") || "nothing"}`],
    );
  return lines;
}

function describePart(part: OutputPart): string {
  if (part.type === "text") return `writes ${quoted(part.text)}`;
  if (part.type === "call") return `calls ${part.name} ${part.arguments}`;
  return { reasoning: "reasons", refusal: "refuses", cut_off: "is cut off" }[part.type];
}

function quoted(text: string): string {
  return JSON.stringify(text);
}
