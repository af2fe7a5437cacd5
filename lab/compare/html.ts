import { STYLE } from "../replay/reports/html-style.ts";
import { Markup, markup } from "../replay/reports/markup.ts";
import { number, plural } from "../replay/reports/words.ts";
import type { Breadth } from "./attempt.ts";
import type { Comparison } from "./compare.ts";
import type { Figures, Row } from "./figures.ts";
import {
  bestFor,
  breadthsIn,
  COLUMNS,
  caveatOf,
  cellsOf,
  notesOn,
  TITLES,
  verdictOn,
} from "./words.ts";

const FAILURES_SHOWN = 100;

/** What the bars of each of `COLUMNS` are drawn from. A column with nothing here has no bars. */
const BARS: (((it: Figures) => number | null) | undefined)[] = [
  (it) => it.passed,
  (it) => it.modelCalls,
  (it) => it.sequentialRounds,
  undefined,
  (it) => it.tokensPerSuccess,
  undefined,
];

const CHART_STYLE = `
.caveat { --tone: var(--warn); }
.chart { min-width: 860px; table-layout: fixed; }
.chart tbody tr { border-top: 1px solid var(--line); }
.chart th, .chart td { padding: 8px 0 8px 20px; white-space: nowrap; }
.chart th:first-child { width: 190px; padding-left: 0; }
.chart .plain { width: 106px; text-align: right; }
.chart .badge { margin-left: 8px; }
.chart .lab { --fill: color-mix(in srgb, var(--muted) 45%, var(--card)); }
.chart tr:not(.lab) th[scope=row] { font-weight: 600; }
.plot { display: grid; grid-template-columns: var(--label) 1fr; align-items: center; gap: 8px; }
.plot span:first-child { text-align: right; }
.plot i { display: block; height: 14px; border-radius: 3px; background: var(--fill, var(--accent)); }
.plot .track { border-radius: 3px; background: color-mix(in srgb, var(--bad) 25%, transparent); }
.track i { background: var(--fill, var(--good)); }
.shapes { display: grid; grid-template-columns: auto 1fr; gap: 6px 16px; margin-top: 10px; }
.shapes dt { font-weight: 600; }
.card li + li { margin-top: 4px; }
.card summary { padding: 6px 0; }
`;

/** One page with no script, which loads nothing. */
export function htmlPage(comparison: Comparison): string {
  const { rows, debateByRound } = comparison;
  const title = `${rows.length} shapes on the same ${plural(rows[0]?.total ?? 0, "ticket")}`;
  const rounds = debateByRound.map((figures) => ({
    name: markup`${figures.round === 0 ? "No critic" : plural(figures.round, "round")}`,
    lab: figures.round > 0,
    figures,
  }));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Comparison: ${title}</title>
<style>${new Markup(STYLE + CHART_STYLE)}</style>
</head>
<body>
<main>
<header>
<p class="eyebrow">Handoff Desk · Comparison</p>
<h1>${title}</h1>
<p class="muted">Rows in colour are settings. Grey rows exist only for comparison.</p>
</header>
<p class="note caveat">${caveatOf(comparison)}</p>
${breadthsIn(comparison).map((breadth) => breadthChart(comparison, breadth))}
${chart("Debate, by round", "All the tickets, with the debate cut off at each round.", "Rounds", rounds)}
<div class="cards">
<section class="card"><h2>The shapes</h2>
<dl class="shapes">${rows.map((row) => markup`<dt>${row.topology}</dt><dd class="muted">${row.about}</dd>`)}</dl>
</section>
<section class="card"><h2>Notes</h2>
<ul class="problems muted">${notesOn(comparison).map((note) => markup`<li>${note}</li>`)}</ul>
</section>
</div>
${failures(rows)}
</main>
</body>
</html>
`.text;
}

interface Line {
  name: Markup;
  lab: boolean;
  figures: Figures;
}

function breadthChart(comparison: Comparison, breadth: Breadth): Markup {
  const best = bestFor(comparison, breadth);
  const lines = comparison.rows.map((row) => ({
    name: markup`${row.topology}${best.includes(row) && markup` <span class="badge passed">best</span>`}`,
    lab: row.labOnly,
    figures: row[breadth],
  }));
  return chart(TITLES[breadth], verdictOn(comparison, breadth), "Topology", lines);
}

/** A table whose cells are bars, so that the chart and its figures are read together. */
function chart(title: string, caption: string, heading: string, lines: Line[]): Markup {
  const columns = COLUMNS.map((_, column) =>
    cellsDown(
      column,
      lines.map(({ figures }) => figures),
    ),
  );
  return markup`<section class="card" tabindex="0" aria-label="${title}">
<h2>${title}</h2>
<p class="muted">${caption}</p>
<table class="chart">
<thead><tr><th scope="col">${heading}</th>${COLUMNS.map((name, column) => markup`<th scope="col" class="${!BARS[column] && "plain"}">${name}</th>`)}</tr></thead>
<tbody>${lines.map(({ name, lab }, line) => markup`<tr class="${lab && "lab"}"><th scope="row">${name}</th>${columns.map((cells) => cells[line])}</tr>\n`)}</tbody>
</table>
</section>`;
}

/** Every bar starts at zero. Passes are drawn against the total, and the rest against the largest. */
function cellsDown(column: number, all: Figures[]): Markup[] {
  const sizeOf = BARS[column];
  const texts = all.map((figures) => cellsOf(figures)[column] ?? "");
  if (!sizeOf) return texts.map((text) => markup`<td class="plain">${text}</td>`);
  const isPasses = column === 0;
  const full = Math.max(1, ...all.map((it) => (isPasses ? it.total : (sizeOf(it) ?? 0))));
  const label = Math.max(...texts.map(({ length }) => length));
  return all.map((figures, line) => {
    const width = ((100 * (sizeOf(figures) ?? 0)) / full).toFixed(1);
    return markup`<td><div class="plot" style="--label:${label}ch"><span>${texts[line]}</span><span class="${isPasses && "track"}"><i style="width:${width}%"></i></span></div></td>`;
  });
}

function failures(rows: Row[]): Markup | false {
  const lists = rows
    .filter(({ failed }) => failed.length > 0)
    .map(({ topology, failed }) => {
      const more = failed.length - FAILURES_SHOWN;
      const shown = failed.slice(0, FAILURES_SHOWN);
      return markup`<details><summary><b>${topology}</b> <span class="muted">${plural(failed.length, "ticket")}</span></summary>
<ul class="problems">${shown.map(({ id, why }) => markup`<li><code>${id}</code> ${why.join("; ")}</li>`)}${more > 0 && markup`<li>and ${number(more)} more</li>`}</ul></details>`;
    });
  return (
    lists.length > 0 && markup`<section class="card"><h2>Failed tickets</h2>${lists}</section>`
  );
}
