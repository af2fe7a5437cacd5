import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Icon } from "../../shared/icons.tsx";
import { agentColour, inWords } from "../labels.ts";
import { Facts, Problem } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { CUSTOMER, DESK, PERSON, stepsOf, type TimedStep } from "./steps.tsx";

/** Where a row's mark sits: level with the first line of its text. */
const MARK_Y = 19;

export function Trace({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const steps = stepsOf(ticket);
  const used = new Set(steps.flatMap(({ lane, to = lane }) => [lane, to]));
  const agents = [...used].filter((lane) => ![CUSTOMER, DESK, PERSON].includes(lane));
  const lanes = [CUSTOMER, ...agents, DESK, PERSON].filter((lane) => used.has(lane));
  return (
    <>
      <Totals ticket={ticket} />
      <Download ticket={ticket} />
      <section class="card trace" aria-label="Timeline" data-lanes={Math.min(lanes.length, 8)}>
        <div class="lane-heads" aria-hidden="true">
          <div class="lanes">
            {lanes.map((lane) => (
              <span key={lane} data-colour={colourOf(lane)}>
                {nameOf(lane)}
              </span>
            ))}
          </div>
        </div>
        <ol>
          {steps.map((step) => (
            <li key={step.seq} class="step" data-tone={step.tone} data-moves={Boolean(step.to)}>
              <Marks step={step} lanes={lanes} />
              <Description step={step} />
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

function nameOf(lane: string): string {
  return inWords(lane.replace(/^the /, ""));
}

function colourOf(lane: string): string {
  if (lane === PERSON) return "person";
  return lane === CUSTOMER || lane === DESK ? "plain" : agentColour(lane);
}

function Totals({ ticket: { events } }: { ticket: OperatorTicket }): JSX.Element {
  const calls = events.filter((event) => event.type === "model_called");
  const count = (...types: string[]): number =>
    events.filter(({ type }) => types.includes(type)).length;
  const tokens = calls.reduce((total, call) => total + call.inputTokens + call.outputTokens, 0);
  const totals = {
    Transfers: count("transferred"),
    "Model calls": calls.length,
    [calls.some((call) => call.estimated) ? "Tokens, estimated" : "Tokens"]: tokens,
    Corrections: count("slipped", "claim_dropped"),
  };
  return (
    <dl class="tiles">
      {Object.entries(totals).map(([name, total]) => (
        <div key={name} class="card">
          <dt>{name}</dt>
          <dd class="figure">{total.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}

function Marks({ step, lanes }: { step: TimedStep; lanes: string[] }): JSX.Element {
  const x = (lane: string): string => `${((lanes.indexOf(lane) + 0.5) * 100) / lanes.length}%`;
  const { lane, to = lane } = step;
  const rightwards = lanes.indexOf(to) > lanes.indexOf(lane);
  return (
    <div class="lanes">
      <svg aria-hidden="true" data-colour={colourOf(lane)}>
        {lanes.map((each) => (
          <line key={each} class="rail" x1={x(each)} x2={x(each)} y1="0" y2="100%" />
        ))}
        {to !== lane && (
          <>
            <line class="move" x1={x(lane)} x2={x(to)} y1={MARK_Y} y2={MARK_Y} />
            <svg aria-hidden="true" x={x(to)} y={MARK_Y}>
              <path d={rightwards ? "M2 0l-10-5.5v11z" : "M-2 0l10-5.5v11z"} />
            </svg>
          </>
        )}
        <circle cx={x(lane)} cy={MARK_Y} r="5.5" />
      </svg>
    </div>
  );
}

function Description({ step }: { step: TimedStep }): JSX.Element {
  const { lane, title, quote, figures, facts, at } = step;
  const line = (
    <>
      <span class="step-title">
        <span class="visually-hidden">{nameOf(lane)}: </span>
        {title}
      </span>
      <small>{figures}</small>
      <time dateTime={at}>{new Date(at).toLocaleTimeString()}</time>
      {quote && (
        <span class="quote user-text" dir="auto">
          {quote}
        </span>
      )}
    </>
  );
  if (!facts) return <div class="step-line">{line}</div>;
  return (
    <details>
      <summary class="step-line">{line}</summary>
      <Facts facts={facts} />
    </details>
  );
}

function Download({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { api } = useSession();
  const { run, busy, error } = useAction();
  const [inexact, setInexact] = useState<string>();
  // A plain link could not carry the token.
  async function download(): Promise<string> {
    const file = await (await api.open(`tickets/${ticket.id}/export`)).blob();
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: `${ticket.id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const recording: { inexact?: string } = JSON.parse(await file.text());
    setInexact(recording.inexact);
    return recording.inexact
      ? "Downloaded, but its replay will fail."
      : "Downloaded. Run it with handoff-desk replay.";
  }
  return (
    <>
      <div class="spread wrap">
        <small>
          Trace id <code>{ticket.traceId}</code>
        </small>
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(download)}>
          <Icon name="download" /> Download as a replay test
        </button>
      </div>
      <Problem error={error} />
      {inexact && (
        <p class="callout user-text" data-tone="warn" role="alert">
          This recording is inexact: its replay parts from the ticket at {inexact}
        </p>
      )}
    </>
  );
}
