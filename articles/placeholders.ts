import { distance } from "fastest-levenshtein";
import { ACTION_NAMES } from "../domain/change.ts";
import { formatMoney } from "../domain/money.ts";
import type { Policy } from "../domain/settings.ts";
import { escapeMarkdown, squeeze } from "./markdown.ts";

/** A boolean only turns text on or off. */
type Value = string | number | boolean | undefined;

/** Text that was converted to Markdown has a backslash before each underscore. */
const TAG = /\{\{ ?([#^/]?) ?([\w\\]{1,64}) ?\}\}/g;

/**
 * Writes the settings into an article. `{{#name}}…{{/name}}` is kept if the value is set and above
 * zero, and `{{^name}}…{{/name}}` if it is not. Whatever else is in braces stays as it is.
 */
export function fillPlaceholders(
  markdown: string,
  policy: Policy,
  language: string,
): { filled: string; mistakes: string[] } {
  if (!markdown.includes("{{")) return { filled: markdown, mistakes: [] };
  const values = valuesOf(policy, language);
  const pieces: { text: string; mistake?: string }[] = [];
  const open: { name: string; shown: boolean; at: number }[] = [];
  let position = 0;
  for (const { 0: tag, 1: sign, 2: spelled = "", index } of markdown.matchAll(TAG)) {
    pieces.push({ text: markdown.slice(position, index) });
    position = index + tag.length;
    const name = spelled.replaceAll("\\", "");
    const value = values.get(name);
    const block = open.at(-1);
    if (!values.has(name)) {
      const meant = [...values.keys()].find((known) => isSlipFor(name, known));
      pieces.push({ text: tag, mistake: meant && `${tag} is no setting. Write ${meant}.` });
    } else if (sign === "/" && block?.name === name) {
      open.pop();
      if (block.shown) pieces[block.at] = { text: "" };
      else pieces.length = block.at;
    } else if (sign === "/") {
      pieces.push({ text: tag, mistake: `${tag} closes nothing.` });
    } else if (sign) {
      open.push({ name, shown: Boolean(value) === (sign === "#"), at: pieces.length });
      pieces.push({ text: tag, mistake: `${tag} is never closed. End it with {{/${name}}}.` });
    } else if (typeof value === "boolean") {
      pieces.push({ text: tag, mistake: `${tag} has no text. Write {{#${name}}}…{{/${name}}}.` });
    } else if (value === undefined) {
      const mistake = `${tag} is not set, so it leaves a gap. Put {{#${name}}}…{{/${name}}} round its sentence.`;
      pieces.push({ text: "", mistake });
    } else pieces.push({ text: escapeMarkdown(squeeze(String(value))) });
  }
  return {
    filled: pieces.map(({ text }) => text).join("") + markdown.slice(position),
    mistakes: [...new Set(pieces.flatMap(({ mistake }) => mistake ?? []))],
  };
}

function isSlipFor(typed: string, name: string): boolean {
  return name.length > 8 && distance(typed.toLowerCase(), name.toLowerCase()) <= 2;
}

function valuesOf(policy: Policy, language: string): Map<string, Value> {
  const { refunds, returns, exchanges, storeCredit, actions } = policy;
  const late = refunds.lateWindowDays > refunds.windowDays;
  const either = (items: string[]): string | undefined =>
    new Intl.ListFormat(language, { type: "disjunction" }).format(items) || undefined;
  const amounts = (byCurrency: Record<string, number>): string | undefined =>
    Object.values(byCurrency).some(Boolean)
      ? either(Object.entries(byCurrency).map(([code, it]) => formatMoney(it, code, language)))
      : undefined;
  const names = [...ACTION_NAMES, ...Object.keys(actions)];
  return new Map(
    Object.entries<Value>({
      ...Object.fromEntries(names.map((name) => [name, actions[name] !== "off"])),
      windowDays: refunds.windowDays,
      lateWindowDays: late ? refunds.lateWindowDays : undefined,
      lateFeePercent: late ? refunds.lateFeePercent : undefined,
      exchangeDays: exchanges.windowDays ?? refunds.windowDays,
      creditDays: storeCredit.windowDays,
      creditBonusPercent: storeCredit.bonusPercent,
      // A limit of one's own speaks for the shop better than the default one in dollars does.
      returnAbove: amounts(
        Object.keys(returns.requiredAbove).length > 0
          ? returns.requiredAbove
          : refunds.approvalAbove,
      ),
      returnFee: amounts(returns.fee),
      returnAddress: returns.address,
      returnInstructions: returns.instructions,
      waitForGoods: returns.waitForGoods,
      finalSaleTags: either(returns.finalSale.tags),
    }),
  );
}
