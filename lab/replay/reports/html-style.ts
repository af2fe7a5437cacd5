export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f6f9; --card: #fff; --line: #e3e3ea; --text: #1b1b24; --muted: #62626f;
  --accent: #4f46e5; --good: #12703a; --bad: #b91c1c; --warn: #8a4b08;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121217; --card: #1b1b22; --line: #30303b; --text: #ececf1; --muted: #a3a3b1;
    --accent: #9b96ff; --good: #5fd38d; --bad: #ff8f8f; --warn: #f5c065;
  }
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; max-width: 1120px; margin: auto; padding: 40px 20px 64px; }
h1 { margin: 2px 0; font-size: 28px; line-height: 1.25; letter-spacing: -.02em; }
h2 { font-size: 15px; }
code, pre, .step { font: 12px/1.55 ui-monospace, monospace; }
.muted { color: var(--muted); }
.eyebrow { color: var(--accent); font-size: 13px; font-weight: 600; }
.passed { --tone: var(--good); }
.failed { --tone: var(--bad); }
.badge.changed, .note.changed { --tone: var(--warn); }
.meter { display: flex; height: 8px; margin-top: 16px; overflow: hidden; border-radius: 4px; background: var(--line); }
.checked { --tone: var(--muted); }
.acted { --fill: #14705e; } .answered { --fill: #4fb8a0; } .handedOver { --fill: #d4851a; }
.unanswered { --fill: #d0453a; } .unknown { --fill: #9a958a; }
.meter i { background: var(--fill); }
.legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 10px; padding: 0; list-style: none; }
.legend li::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 7px; border-radius: 2px; background: var(--fill); }
header .note { margin-top: 10px; }
.checks { margin-top: 20px; }
.checks h2 { font-size: 20px; }
.gaps { display: grid; gap: 6px; margin-top: 10px; padding: 0; list-style: none; overflow-wrap: anywhere; }
.gaps li { display: grid; grid-template-columns: 3em minmax(0, 1fr); }

.card, .list { border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.card { padding: 16px 18px; overflow-x: auto; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); gap: 16px; }
.figures dt { color: var(--muted); font-size: 13px; }
.figures dt + dd { font-size: 24px; font-weight: 650; letter-spacing: -.01em; }
.figures .muted { font-size: 12px; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 16px; }
.wide { grid-column: 1 / -1; }

table { width: 100%; margin-top: 10px; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-weight: 400; text-align: left; }
th[scope=col] { color: var(--muted); font-size: 12px; }
.bars th, .bars td { padding: 3px 0; white-space: nowrap; }
.bars td:last-child { text-align: right; }
.bars .bar { width: 100%; padding: 0 12px; }
.bar i { display: block; min-width: 2px; height: 12px; border-radius: 3px; background: var(--accent); }
.matrix { border-collapse: separate; border-spacing: 3px; }
.matrix td, .matrix th + th { width: 17%; padding: 7px 4px; border-radius: 6px; text-align: center; }
.matrix td[style] { background: color-mix(in srgb, var(--tone) var(--heat), transparent); font-weight: 600; }
.totals tr + tr { border-top: 1px solid var(--line); }
.totals td, .totals th[scope=col] { padding: 4px 0 4px 16px; text-align: right; }
.topics { margin-bottom: 10px; white-space: nowrap; }
.topics tr:nth-child(2) > * { font-weight: 650; }
.topics tr th:first-child { padding-left: 0; text-align: left; }
.differs td:last-child { color: var(--warn); font-weight: 650; }
.problems { margin-top: 8px; padding-left: 18px; overflow-wrap: anywhere; }

.tickets { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; margin-top: 12px; }
.heading, .filters, .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.heading { justify-content: space-between; }
.filters label { padding: 4px 12px; border: 1px solid var(--line); border-radius: 99px; background: var(--card); cursor: pointer; text-transform: capitalize; }
.filters label:has(:checked) { border-color: var(--accent); color: var(--accent); }
.filters label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
.filters input { position: absolute; opacity: 0; }
.tickets:has(#show-failed:checked) .ticket:not(.failed),
.tickets:has(#show-passed:checked) .ticket:not(.passed),
.tickets:has(#show-checked:checked) .ticket:not(.checked),
.tickets:has(#show-unanswered:checked) .ticket:not(.unanswered),
.tickets:has(#show-changed:checked) .ticket:not(.changed) { display: none; }
.list { overflow: hidden; }
.ticket { margin-top: -1px; border-top: 1px solid var(--line); }
summary { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 9px 16px; cursor: pointer; outline-offset: -2px; }
summary::before { content: "›"; color: var(--muted); }
[open] > summary::before { rotate: 90deg; }
summary:hover { background: var(--page); }
.name { flex: 1 1 160px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.name b { margin-right: 6px; font-weight: 600; }
.badge, .chip { padding: 1px 9px; border-radius: 99px; font-size: 12px; }
.badge { min-width: 60px; background: color-mix(in srgb, var(--tone) 12%, transparent); color: var(--tone); font-weight: 600; text-align: center; }
.chip { border: 1px solid var(--line); color: var(--muted); }

.body { display: grid; gap: 8px; padding: 2px 16px 18px 34px; overflow-wrap: anywhere; }
.note { padding: 8px 12px; border-left: 3px solid var(--tone); border-radius: 4px; background: color-mix(in srgb, var(--tone) 8%, transparent); white-space: pre-wrap; }
.transcript { display: grid; gap: 4px; max-width: 820px; padding: 0; list-style: none; }
.bubble { max-width: 85%; margin: 4px 0; padding: 8px 12px; border-radius: 12px; }
.bubble b { color: var(--muted); font-size: 12px; font-weight: 600; }
.bubble p { white-space: pre-wrap; }
.customer { justify-self: end; background: color-mix(in srgb, var(--accent) 12%, transparent); }
.desk { justify-self: start; border: 1px solid var(--line); background: var(--page); }
.step { margin-left: 12px; padding-left: 10px; border-left: 2px solid var(--line); color: var(--muted); }
`;
