import type { ComponentChildren, JSX } from "preact";
import type { Overview } from "../../../domain/overview.ts";
import { inWords } from "../labels.ts";
import { MEASURES, show } from "./measures.ts";
import { OutcomeBar } from "./outcomes.tsx";

/** Each row's first cell names it. On a narrow screen it scrolls sideways, by keyboard too. */
export function Table(props: {
  label: string;
  header: string[];
  rows: ComponentChildren[][];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be able to take the focus
    <section class="scrolls" aria-label={props.label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {props.header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Topics(props: {
  topics: Overview["topics"];
  link(topic: string): string;
}): JSX.Element {
  return (
    <Table
      label="Topics"
      header={["Topic", "Tickets", ...MEASURES.map(({ short }) => short), "Outcomes"]}
      rows={props.topics.map(({ topic, figures }) => [
        <a key="topic" href={props.link(topic)}>
          {inWords(topic)}
        </a>,
        figures.tickets.toLocaleString(),
        ...MEASURES.map((measure) => show(measure, figures)),
        <OutcomeBar key="outcomes" figures={figures} />,
      ])}
    />
  );
}

export function Operators({ operators }: Pick<Overview, "operators">): JSX.Element {
  return (
    <Table
      label="Operators"
      header={["Operator", "Open now", "Tickets", "Replies", "Decisions", "Resolved"]}
      rows={operators.map(({ operator, open, tickets, replies, decisions, resolved }) => [
        operator,
        ...[open, tickets, replies, decisions, resolved].map((count) => count.toLocaleString()),
      ])}
    />
  );
}
