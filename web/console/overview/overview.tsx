import type { JSX } from "preact";
import type { OfferStatus } from "../../../domain/offer.ts";
import type { Cost, Overview } from "../../../domain/overview.ts";
import { formatMoney } from "../../shared/format.ts";
import { Empty } from "../../shared/states.tsx";
import { counted, REASONS } from "../labels.ts";
import { Await, Page, Panel, Tabs } from "../page.tsx";
import { useLive } from "../use-live.ts";
import { FlowChart } from "./flow.tsx";
import { DailyChart, OutcomeTiles, totalOf } from "./outcomes.tsx";

const PERIODS = { 1: "Today", 7: "7 days", 30: "30 days", 90: "90 days" };

const MONEY: Record<string, OfferStatus[]> = {
  Paid: ["succeeded"],
  "Being paid": ["accepted", "paying", "pending"],
  "Awaiting approval": ["awaiting_approval"],
  "Rejected or failed": ["rejected", "failed"],
  "Offered, not accepted": ["offered", "declined", "expired"],
};

export function OverviewPage({ params }: { params: URLSearchParams }): JSX.Element {
  const days = Object.keys(PERIODS).find((it) => it === params.get("days")) ?? "30";
  const loaded = useLive<Overview>(`overview?days=${days}`, { restMs: 15_000 });
  const tabs = Object.entries(PERIODS).map(([length, text]) => ({
    text,
    href: `#/overview?days=${length}`,
    current: length === days,
  }));
  const { value } = loaded;
  const opened =
    value && `${counted(totalOf(value.outcomes), "ticket")} opened. Days are in ${value.timeZone}.`;
  return (
    <Page
      title="Overview"
      about={opened ?? "Counting…"}
      tools={<Tabs label="Period" class="segments" tabs={tabs} />}
    >
      <Await loaded={loaded}>{(overview) => <Charts {...overview} />}</Await>
    </Page>
  );
}

function Charts({ outcomes, days, flow, reasons, money, models, cost }: Overview): JSX.Element {
  return (
    <>
      <OutcomeTiles outcomes={outcomes} />
      <Panel title="Tickets by the day they were opened">
        {totalOf(outcomes) > 0 ? (
          <DailyChart days={days} />
        ) : (
          <Empty title="No tickets in this period" />
        )}
      </Panel>
      <div class="pair">
        <Panel title="Flow between agents">
          {flow.length > 0 ? <FlowChart flow={flow} /> : <Empty title="No transfers" />}
        </Panel>
        <Panel title="Why tickets went to a person">
          {reasons.length > 0 ? <Reasons reasons={reasons} /> : <Empty title="No escalations" />}
        </Panel>
        <Panel title="Refunds">
          {money.length > 0 ? <Money money={money} /> : <Empty title="No refunds" />}
        </Panel>
        <Panel title="Model use">
          {models.length > 0 ? (
            <Models models={models} cost={cost} />
          ) : (
            <Empty title="No model calls" />
          )}
        </Panel>
      </div>
    </>
  );
}

function Reasons({ reasons }: Pick<Overview, "reasons">): JSX.Element {
  const most = Math.max(...reasons.map(({ count }) => count));
  return (
    <ul class="bars">
      {reasons.map(({ reason, count }) => (
        <li key={reason}>
          <span>{reason === "stepped_in" ? "Staff stepped in" : REASONS[reason]}</span>
          <svg aria-hidden="true" data-colour="escalated">
            <rect width={`${Math.max(1, (100 * count) / most)}%`} height="100%" rx="2" />
          </svg>
          <strong>{count.toLocaleString()}</strong>
        </li>
      ))}
    </ul>
  );
}

/** A table for each currency, since their amounts must never be added together. */
function Money({ money }: Pick<Overview, "money">): JSX.Element {
  const tables = [...new Set(money.map((it) => it.currency))].map((currency) => {
    const rows = Object.entries(MONEY).map(([name, statuses]) => {
      const own = money.filter((it) => it.currency === currency && statuses.includes(it.status));
      const total = (field: "count" | "amount"): number =>
        own.reduce((sum, it) => sum + it[field], 0);
      return { name, count: total("count"), amount: total("amount") };
    });
    return (
      <table key={currency} class="money">
        <thead>
          <tr>
            <th scope="col">{currency}</th>
            <th scope="col">Refunds</th>
            <th scope="col">Amount</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ count }) => count > 0)
            .map(({ name, count, amount }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{count.toLocaleString()}</td>
                <td>{formatMoney(amount, currency)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    );
  });
  return <>{tables}</>;
}

function formatCost(cost: Cost): string {
  if (cost === "unknown") return "Unknown";
  // Two decimals would show a small cost as none at all.
  const digits = cost > 0 && cost < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return cost.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

function Models({ models, cost }: Pick<Overview, "models" | "cost">): JSX.Element {
  const compact = (count: number): string =>
    count.toLocaleString(undefined, { notation: "compact" });
  const estimated = models.reduce((total, use) => total + use.estimatedCalls, 0);
  const unpriced = models.filter((use) => use.cost === "unknown").map(({ model }) => model);
  return (
    <>
      <p>
        <span class="figure">{formatCost(cost)}</span>{" "}
        <span class="muted">cost in this period</span>
      </p>
      <table>
        <thead>
          <tr>
            {["Model", "Calls", "Tokens in", "Out", "Cost"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {models.map((use) => (
            <tr key={use.model}>
              <th scope="row">{use.model}</th>
              <td>{use.calls.toLocaleString()}</td>
              <td>{compact(use.inputTokens)}</td>
              <td>{compact(use.outputTokens)}</td>
              <td>{formatCost(use.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unpriced.length > 0 && (
        <small>
          No price is set for {unpriced.join(", ")}. Add one under <code>prices</code> in the desk's
          settings.
        </small>
      )}
      {estimated > 0 && (
        <small>
          The tokens of {counted(estimated, "call")} are estimates, as no usage was reported.
        </small>
      )}
    </>
  );
}
