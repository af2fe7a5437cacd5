import { writeFileSync } from "node:fs";
import { hasChanged } from "../result.ts";
import type { Tally } from "../tally.ts";
import { forecastCards, forecastHead } from "./html-forecast.ts";
import { STYLE } from "./html-style.ts";
import { ticketHtml } from "./html-ticket.ts";
import { Markup, markup } from "./markup.ts";
import type { Report, Run } from "./report.ts";
import * as words from "./words.ts";

/** Of each group. A page with every transcript of a large run would not open. */
const MAX_SHOWN = 300;
const MAX_BYTES = 6_000_000;

/** The first of one kind of entry, as bytes: a slice of text would keep its whole source alive. */
class Shelf {
  readonly entries: Buffer[] = [];
  #bytes = 0;

  add(render: () => Markup): void {
    if (this.entries.length >= MAX_SHOWN || this.#bytes >= MAX_BYTES) return;
    const entry = Buffer.from(render().text);
    this.entries.push(entry);
    this.#bytes += entry.length;
  }

  get markup(): Markup {
    return new Markup(Buffer.concat(this.entries).toString());
  }
}

/** One page with no script, which loads nothing. */
export function htmlReport(path: string): Report {
  const [failed, changed, passed, problems] = [new Shelf(), new Shelf(), new Shelf(), new Shelf()];
  return {
    add(it) {
      if (it.kind === "problem") {
        problems.add(() => markup`<li><code>${words.place(it.origin)}</code> ${it.message}</li>`);
      } else if (it.kind !== "skipped") {
        const shelf = it.ok && hasChanged(it) ? changed : it.ok ? passed : failed;
        shelf.add(() => ticketHtml(it));
      }
    },
    end: (run) => writeFileSync(path, page(run, [failed, changed, passed], problems).text),
  };
}

function page(run: Run, tickets: Shelf[], problems: Shelf): Markup {
  const { tally } = run;
  const { title, problem } = words.termsOf(run);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: ${words.verdictOf(run)}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
<header>
<p class="eyebrow">Handoff Desk · ${title}</p>
${forecastHead(run)}
</header>
${forecastCards(run)}
<div class="checks">
<h2>${words.verdictOf(run)}</h2>
<p class="muted">Model: ${words.modelOf(run)}.${run.playedBy && ` Customers: ${words.customersOf(run)}.`}</p>
</div>
${figures(run)}
<div class="cards">
${run.against && whatIf(run)}
${tally.routing.size > 0 ? routing(tally) : bars("Routes", words.mostFirst(tally.outcomes.routes))}
${bars("Escalations by reason", words.mostFirst(tally.escalations))}
${bars("Statuses", words.mostFirst(tally.outcomes.statuses))}
${bars("Hops a ticket", words.byHops(tally))}
${tally.violations.size > 0 && bars("Violations", words.mostFirst(tally.violations))}
</div>
${tally.problems > 0 && markup`<section class="card"><h2>${words.heading(problem)}</h2><ul class="problems">${problems.markup}</ul>${shownOf([problems], tally.problems)}</section>`}
${ticketList(run, tickets)}
</main>
</body>
</html>
`;
}

function figures(run: Run): Markup {
  const { tally } = run;
  const { calls, tokens, cost } = words.usageOf(run);
  const broken = [...tally.violations.values()].reduce((sum, count) => sum + count, 0);
  const [largest, ...others] = words.money(tally.outcomes.refunded).split(" + ");
  const graded = tally.total - tally.checked;
  const about =
    run.repeat > 1
      ? words.reliabilityOf(run)
      : `of ${words.plural(graded, words.termsOf(run).noun)}`;
  const tiles = [
    graded > 0
      ? ["Passed", words.percent(tally.passed - tally.checked, graded), about]
      : ["Checked", words.number(tally.checked), "with no expectation to meet"],
    ["Violations", words.number(broken), "of the guarantees"],
    ["Refunded", largest, others.length > 0 ? `and ${others.join(", ")}` : "in the sandbox"],
    ["Model calls", words.number(calls), `tokens: ${tokens}`],
    ["Cost", cost, cost === "unknown" ? "the model has no price" : "at the configured prices"],
  ];
  return markup`<dl class="figures">${tiles.map(
    ([name, value, note]) =>
      markup`<div class="card"><dt>${name}</dt><dd>${value}</dd><dd class="muted">${note}</dd></div>`,
  )}</dl>`;
}

function bars(title: string, counts: [string, number][]): Markup {
  const most = Math.max(...counts.map(([, count]) => count));
  const rows = counts.map(
    ([name, count]) =>
      markup`<tr><th scope="row">${name}</th><td class="bar"><i style="width:${(100 * count) / most}%"></i></td><td>${words.number(count)}</td></tr>`,
  );
  const chart = markup`<table class="bars">${rows}</table>`;
  return markup`<section class="card"><h2>${title}</h2>${rows.length > 0 ? chart : markup`<p class="muted">None.</p>`}</section>`;
}

function routing(tally: Tally): Markup {
  const { routes, rows, score } = words.matrixOf(tally);
  const body = rows.map(({ expected, cells }) => {
    const most = Math.max(...cells.map(({ count }) => count));
    return markup`<tr><th scope="row">${expected}</th>${cells.map(({ count, right }) =>
      count === 0
        ? markup`<td class="muted">·</td>`
        : markup`<td class="${right === count ? "passed" : "failed"}" style="--heat:${Math.round(12 + (26 * count) / most)}%">${words.number(count)}</td>`,
    )}</tr>`;
  });
  return markup`<section class="card"><h2>Routing</h2><p class="muted">${score}</p>
<table class="matrix"><tr><th scope="col">expected ↓ got →</th>${routes.map((route) => markup`<th scope="col">${route}</th>`)}</tr>${body}</table></section>`;
}

function whatIf(run: Run): Markup {
  const { headline, rows } = words.whatIfOf(run);
  const body = rows.map(
    ([name, before, after]) =>
      markup`<tr class="${before !== after && "differs"}"><th scope="row">${name}</th><td>${before}</td><td>${after}</td></tr>`,
  );
  return markup`<section class="card wide"><h2>What if</h2><p class="muted">${headline}</p>
<table class="totals"><tr><td></td><th scope="col">now</th><th scope="col">what if</th></tr>${body}</table></section>`;
}

function ticketList(run: Run, shelves: Shelf[]): Markup {
  const { tally, against } = run;
  const filters: [string, number][] = [
    ["all", tally.total],
    ["failed", tally.failed],
    ["passed", tally.passed - tally.checked],
    ["checked", tally.checked],
    ["unanswered", tally.forecast.total(run.prices).outcomes.unanswered],
  ];
  if (against) filters.push(["changed", tally.whatIf.changed]);
  const choices = filters
    .filter(([, count]) => count > 0)
    .map(
      ([name, count]) =>
        markup`<label><input type="radio" name="show" id="show-${name}" ${name === "all" && "checked"}>${name} <span class="muted">${words.number(count)}</span></label>`,
    );
  return markup`<section class="tickets"><div class="heading"><h2>${words.heading(words.termsOf(run).noun)}</h2><div class="filters" role="radiogroup" aria-label="Show">${choices}</div></div>
<div class="list">${shelves.map((shelf) => shelf.markup)}</div>${shownOf(shelves, tally.total)}</section>`;
}

function shownOf(shelves: Shelf[], total: number): Markup | false {
  const shown = shelves.reduce((sum, { entries }) => sum + entries.length, 0);
  const count = `${words.number(shown)} of ${words.number(total)}`;
  return (
    shown < total && markup`<p class="muted">${count} are shown. The JUnit report has all.</p>`
  );
}
