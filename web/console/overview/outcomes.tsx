import type { JSX } from "preact";
import type { TicketStates as Outcomes, Overview } from "../../../domain/overview.ts";
import { counted } from "../labels.ts";

const OUTCOMES: { key: keyof Outcomes; name: string; meaning: string }[] = [
  { key: "resolved", name: "Resolved", meaning: "Closed or paid, with no escalation" },
  { key: "escalated", name: "Escalated", meaning: "A person got the ticket" },
  { key: "abandoned", name: "Abandoned", meaning: "Silent for a day, outcome unknown" },
  { key: "active", name: "In progress", meaning: "Active, or awaiting approval" },
];

export function totalOf(outcomes: Outcomes): number {
  return OUTCOMES.reduce((total, { key }) => total + outcomes[key], 0);
}

export function OutcomeTiles({ outcomes }: { outcomes: Outcomes }): JSX.Element {
  const total = totalOf(outcomes);
  return (
    <dl class="tiles">
      {OUTCOMES.map(({ key, name, meaning }) => (
        <div key={key} class="card">
          <dt class="keyed" data-colour={key}>
            {name}
          </dt>
          <dd>
            <span class="figure">{outcomes[key].toLocaleString()}</span>{" "}
            {total > 0 && <span class="muted">{Math.round((100 * outcomes[key]) / total)}%</span>}
            <small class="line">{meaning}</small>
          </dd>
        </div>
      ))}
    </dl>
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
  const step = Math.max(2, 10 ** Math.floor(Math.log10(value)));
  return Math.ceil(value / step) * step;
}

export function DailyChart({ days }: { days: Overview["days"] }): JSX.Element {
  const busiest = days.reduce((most, day) => (totalOf(day) > totalOf(most) ? day : most));
  const top = ceilingOf(Math.max(1, totalOf(busiest)));
  const width = Math.min(0.7, days.length / 12);
  const labelled =
    days.length <= 7 ? days : [0, days.length >> 1, -1].flatMap((at) => days.at(at) ?? []);
  const summary = `Tickets a day, by outcome. The busiest was ${dayName(busiest.day)}, with ${totalOf(busiest)}.`;
  return (
    <>
      <div class="daily">
        <div class="scale" aria-hidden="true">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{tick.toLocaleString()}</span>
          ))}
        </div>
        <svg
          role="img"
          aria-label={summary}
          viewBox={`0 0 ${days.length} ${top}`}
          preserveAspectRatio="none"
        >
          {[0, top / 2, top].map((y) => (
            <line key={y} x1="0" x2={days.length} y1={y} y2={y} />
          ))}
          {days.map((day, index) => {
            let y = top;
            return OUTCOMES.filter(({ key }) => day[key] > 0).map(({ key, name }) => {
              y -= day[key];
              return (
                <rect
                  key={day.day + key}
                  data-colour={key}
                  x={index + (1 - width) / 2}
                  y={y}
                  width={width}
                  height={day[key]}
                >
                  <title>{`${dayName(day.day)}: ${counted(day[key], "ticket")} ${name.toLowerCase()}`}</title>
                </rect>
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
      <details>
        <summary>Show as a table</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Day</th>
              {OUTCOMES.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map((day) => (
              <tr key={day.day}>
                <th scope="row">{dayName(day.day)}</th>
                {OUTCOMES.map(({ key }) => (
                  <td key={key}>{day[key].toLocaleString()}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
