import type { JSX } from "preact";
import type { DemoSetup, DemoTransfer } from "../../domain/chat-page.ts";
import type { Dropped } from "../../domain/transfer.ts";
import { Badge, type Tone } from "../shared/states.tsx";

type Limits = DemoSetup["limits"];

const LIMITS: [keyof Limits, string][] = [
  ["hopsPerTurn", "Hops this turn"],
  ["modelCallsPerTurn", "Model calls this turn"],
  ["bounces", "Bounces"],
  ["tokensPerTicket", "Tokens"],
];

export function Budget({ limits, used }: { limits: Limits; used?: Limits }): JSX.Element {
  return (
    <dl class="budget">
      {LIMITS.map(([name, label]) => {
        const [value, limit] = [used?.[name] ?? 0, limits[name]];
        return (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <strong>{value.toLocaleString("en")}</strong> / {limit.toLocaleString("en")}
              <span
                class="gauge"
                style={{ "--share": `${Math.min(100, (100 * value) / limit)}%` }}
              />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Transfers({ transfers }: { transfers: DemoTransfer[] }): JSX.Element {
  if (transfers.length === 0) {
    return (
      <p class="muted">None yet. Ask for a refund to see what one agent passes to the next.</p>
    );
  }
  return (
    <>
      {transfers
        .toReversed()
        .map(({ transferId, from, to, by, payload, passed, dropped }, index) => (
          <details key={transferId} class="transfer" open={index === 0}>
            <summary>
              <strong>
                {from} → {to}
              </strong>
              <span class="muted">by the {by}</span>
            </summary>
            <pre class="user-text">{payloadText(payload)}</pre>
            <dl>
              <Tags label="Passed" tone="good" tags={passed} />
              <Tags label="Dropped" tone="neutral" tags={droppedTags(dropped)} />
            </dl>
          </details>
        ))}
    </>
  );
}

function payloadText(payload: DemoTransfer["payload"]): string {
  return Object.entries(payload)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join("\n");
}

function Tags({ label, tone, tags }: { label: string; tone: Tone; tags: string[] }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {tags.length === 0 && "Nothing"}
        {tags.map((tag) => (
          <Badge key={tag} tone={tone}>
            {tag}
          </Badge>
        ))}
      </dd>
    </div>
  );
}

function droppedTags({ refs, messages, toolCalls, prose, reasoning }: Dropped): string[] {
  const counts = Object.entries({ prose, reasoning }).filter(([, count]) => count > 0);
  return [
    ...new Set([...refs, ...messages, ...toolCalls.map((tool) => `${tool} result`)]),
    ...counts.map(([kind, count]) => `${kind} × ${count}`),
  ];
}
