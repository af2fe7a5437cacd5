import type { JSX } from "preact";
import type { Overview } from "../../../domain/overview.ts";
import { Icon } from "../../shared/icons.tsx";
import { Empty } from "../../shared/states.tsx";
import { counted, inWords } from "../labels.ts";
import { Await, Page, Panel, Problem, Tabs } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { useLive } from "../use-live.ts";
import { Models, Money, Reasons } from "./breakdowns.tsx";
import { Daily } from "./daily.tsx";
import { FlowChart } from "./flow.tsx";
import { Endings, Tiles } from "./outcomes.tsx";
import { Operators, Topics } from "./tables.tsx";

const PERIODS = { 1: "Today", 7: "7 days", 30: "30 days", 90: "90 days" };

function pathOf(days: string, topic?: string): string {
  return `overview?${new URLSearchParams({ days, ...(topic && { topic }) })}`;
}

export function OverviewPage({ params }: { params: URLSearchParams }): JSX.Element {
  const days = Object.keys(PERIODS).find((it) => it === params.get("days")) ?? "30";
  const topic = params.get("topic") || undefined;
  // A new heading takes the focus, which the link that was followed has lost.
  return <Figures key={topic} days={days} topic={topic} />;
}

function Figures({ days, topic }: { days: string; topic?: string }): JSX.Element {
  const loaded = useLive<Overview>(pathOf(days, topic), { restMs: 15_000 });
  const { api } = useSession();
  const { run, busy, error } = useAction();
  // A plain link could not carry the token.
  async function download(): Promise<string> {
    const href = URL.createObjectURL(await (await api.open(`overview.csv?days=${days}`)).blob());
    Object.assign(document.createElement("a"), { href, download: "overview.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "Downloaded.";
  }
  const tabs = Object.entries(PERIODS).map(([length, text]) => ({
    text,
    href: `#/${pathOf(length, topic)}`,
    current: length === days,
  }));
  const tools = (
    <div class="overview-tools">
      {topic && (
        <a class="button" href={`#/${pathOf(days)}`}>
          All topics
        </a>
      )}
      <Tabs label="Period" class="segments" tabs={tabs} />
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(download)}>
        <Icon name="download" /> CSV
      </button>
    </div>
  );
  const { value } = loaded;
  const opened =
    value && `${counted(value.totals.tickets, "ticket")} opened. Days are in ${value.timeZone}.`;
  return (
    <Page
      title={topic ? `Overview: ${inWords(topic)}` : "Overview"}
      about={opened ?? "Counting…"}
      tools={tools}
    >
      <Problem error={error} />
      <Await loaded={loaded}>
        {(overview) => (
          <>
            <Outcomes {...overview} />
            {!topic && <Breakdowns overview={overview} link={(it) => `#/${pathOf(days, it)}`} />}
          </>
        )}
      </Await>
    </Page>
  );
}

function Outcomes({ totals, days, unassessed }: Overview): JSX.Element {
  return (
    <>
      {unassessed > 0 && (
        <p class="callout" data-tone="warn">
          The desk is still counting {counted(unassessed, "ticket")}, so these figures will change.
        </p>
      )}
      <Tiles figures={totals} />
      <Panel title="How tickets ended">
        {totals.tickets > 0 ? (
          <Endings figures={totals} />
        ) : (
          <Empty title="No tickets in this period" />
        )}
      </Panel>
      {totals.tickets > 0 && days.length > 1 && <Daily days={days} />}
    </>
  );
}

function Breakdowns(props: { overview: Overview; link(topic: string): string }): JSX.Element {
  const { topics, operators, flow, reasons, money, models, cost } = props.overview;
  return (
    <>
      {topics.length > 0 && (
        <Panel title="By topic">
          <Topics topics={topics} link={props.link} />
        </Panel>
      )}
      {operators.length > 0 && (
        <Panel title="Operators' load">
          <Operators operators={operators} />
        </Panel>
      )}
      <div class="pair">
        <Panel title="Flow between agents">
          {flow.length > 0 ? <FlowChart flow={flow} /> : <Empty title="No transfers" />}
        </Panel>
        <Panel title="Why tickets went to a person">
          {reasons.length > 0 ? <Reasons reasons={reasons} /> : <Empty title="None did" />}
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
