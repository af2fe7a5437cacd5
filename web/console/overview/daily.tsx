import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figures, Overview } from "../../../domain/overview.ts";
import { Panel } from "../page.tsx";
import { ENDINGS, MEASURES, type Measure, show } from "./measures.ts";
import { Table } from "./tables.tsx";

type Days = Overview["days"];

/** One piece of a day's bar, and the column of the table that says the same. */
interface Series {
  name: string;
  colour: string;
  value(figures: Figures): number;
  text(figures: Figures): string;
}

const BY_OUTCOME = ENDINGS.map(
  ({ key, name }): Series => ({
    name,
    colour: key,
    value: ({ outcomes }) => outcomes[key],
    text: ({ outcomes }) => outcomes[key].toLocaleString(),
  }),
);

function seriesOf(measure: Measure): Series {
  return {
    name: measure.name,
    colour: "0",
    value: (figures) => Number(measure.read(figures)) || 0,
    text: (figures) => show(measure, figures),
  };
}

export function Daily({ days }: { days: Days }): JSX.Element {
  const [chosen, choose] = useState("");
  const measure = MEASURES.find(({ name }) => name === chosen);
  const series = measure ? [seriesOf(measure)] : BY_OUTCOME;
  const picker = (
    <select
      class="field picker"
      aria-label="Figure"
      value={chosen}
      onChange={(it) => choose(it.currentTarget.value)}
    >
      <option value="">Tickets by outcome</option>
      {MEASURES.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
  return (
    <Panel title="By the day that tickets were opened" tools={picker}>
      <Chart days={days} series={series} measure={measure} />
      <details>
        <summary>Show as a table</summary>
        <Table
          label="Days"
          header={["Day", ...series.map(({ name }) => name)]}
          rows={days
            .toReversed()
            .map(({ day, figures }) => [dayName(day), ...series.map(({ text }) => text(figures))])}
        />
      </details>
    </Panel>
  );
}

/** The shop's calendar day, which the reader's own time zone must not shift. */
function dayName(day: string): string {
  return new Date(day).toLocaleDateString(undefined, {
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
}

/** The lowest round number that holds `value` and halves evenly. */
function ceilingOf(value: number): number {
  if (value <= 0) return 2;
  const power = 10 ** Math.floor(Math.log10(value));
  const step = power < 1 || power > 1_000 ? 2 * power : Math.max(2, power);
  return Math.ceil(value / step) * step;
}

function Chart(props: { days: Days; series: Series[]; measure?: Measure }): JSX.Element {
  const { days, series, measure } = props;
  const heightOf = ({ figures }: Days[number]): number =>
    series.reduce((total, { value }) => total + value(figures), 0);
  const top = measure?.top ?? ceilingOf(Math.max(...days.map(heightOf)));
  const format = measure?.format ?? ((count: number): string => count.toLocaleString());
  const width = Math.min(0.7, days.length / 12);
  const labelled =
    days.length <= 7 ? days : [0, days.length >> 1, -1].flatMap((at) => days.at(at) ?? []);
  return (
    <div class="daily">
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((tick) => (
          <span key={tick}>{tick > 0 ? format(tick) : 0}</span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={`${measure?.name ?? "Tickets by outcome"}, for each day. A table follows.`}
        viewBox={`0 0 ${days.length} 100`}
        preserveAspectRatio="none"
      >
        {[0, 50, 100].map((y) => (
          <line key={y} x1="0" x2={days.length} y1={y} y2={y} />
        ))}
        {days.map(({ day, figures }, index) => {
          let y = 100;
          return series.map(({ name, colour, value, text }) => {
            const height = (100 * value(figures)) / top;
            y -= height;
            const box = { x: index + (1 - width) / 2, y, width, height };
            return (
              height > 0 && (
                <rect key={day + name} data-colour={colour} {...box}>
                  <title>{`${dayName(day)} · ${name}: ${text(figures)}`}</title>
                </rect>
              )
            );
          });
        })}
      </svg>
      <div class="days" aria-hidden="true" data-each={days.length <= 7}>
        {labelled.map(({ day }) => (
          <span key={day}>{dayName(day)}</span>
        ))}
      </div>
    </div>
  );
}
