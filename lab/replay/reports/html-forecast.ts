import { OUTCOME_NAMES, OUTCOMES } from "../../../domain/outcome-counts.ts";
import { gapsOf, headlineOf, notesOf, topicTableOf, warningOf } from "./forecast-words.ts";
import { type Markup, markup } from "./markup.ts";
import type { Run } from "./report.ts";
import { number } from "./words.ts";

/** The page's heading: how the tickets would end. */
export function forecastHead(run: Run): Markup {
  const { outcomes } = run.tally.forecast.total(run.prices);
  const warning = warningOf(run);
  return markup`<h1>${headlineOf(run)}</h1>
${warning && markup`<p class="note changed">${warning}</p>`}
<div class="meter" aria-hidden="true">${OUTCOMES.map((it) => markup`<i class="${it}" style="flex:${outcomes[it]}"></i>`)}</div>
<ul class="legend">${OUTCOMES.map((it) => markup`<li class="${it}">${OUTCOME_NAMES[it]} <b>${number(outcomes[it])}</b></li>`)}</ul>`;
}

export function forecastCards(run: Run): Markup {
  const [header = [], ...rows] = topicTableOf(run);
  const body = rows.map(
    ([topic, ...cells]) =>
      markup`<tr><th scope="row">${topic}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  const gaps = gapsOf(run).map(({ title, about, groups }) => {
    const items = groups.map(
      ({ tickets, text, examples }) =>
        markup`<li><b>${number(tickets)}</b><span><span dir="auto">${text}</span> <code class="muted">${examples.join(", ")}</code></span></li>`,
    );
    return markup`<section class="card"><h2>${title}</h2><p class="muted">${about.replace("none", "None")}.</p><ol class="gaps">${items}</ol></section>`;
  });
  return markup`<div class="cards">
<section class="card wide" tabindex="0" aria-label="By topic"><h2>By topic</h2>
<table class="totals topics"><tr>${header.map((name) => markup`<th scope="col">${name}</th>`)}</tr>${body}</table>
${notesOf(run).map((note) => markup`<p class="muted">${note}</p>`)}</section>
${gaps}
</div>`;
}
