import type { InvoiceSource } from "../../../../filters/source.ts";
import { amountOf, preferring, pricesIn } from "../choice.ts";
import { CUES } from "../cues.ts";
import { findNamed } from "../find.ts";
import { idOf } from "../ids.ts";
import { list, type Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";
import { explainCharges } from "./charges.ts";

const MOST_TOLD = 3;

export function* explainInvoices(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const { text } = request;
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "invoice") return describeInvoice(prompt, named);
  if (named && named.kind !== "subscription") return yield* explainCharges(prompt, request);

  const { records } = yield* list<InvoiceSource>(prompt, "list_invoices", { matching: null });
  if (records.length === 0) return say.none.invoice;
  const prices = pricesIn(text);
  const told = CUES.due(text)
    ? records.filter(({ status }) => status === "open")
    : preferring(records, ({ amount }) => prices.includes(amountOf(amount))).slice(
        0,
        CUES.latest(text) ? 1 : MOST_TOLD,
      );
  return told.map((invoice) => describeInvoice(prompt, invoice)).join("\n") || say.nothingDue;
}

export function describeInvoice({ say }: ParsedPrompt, invoice: InvoiceSource): string {
  const { ref, amount, stillOwed, issuedOn, status, description, dueOn, url } = invoice;
  return [
    `${say.invoice(idOf(ref), amount, issuedOn)} ${say.invoiceStatus[status]}.`,
    description && say.paysFor(description),
    stillOwed && say.stillOwed(stillOwed),
    status === "open" && dueOn && say.dueOn(dueOn),
    url && say.copyAt(url),
  ]
    .filter(Boolean)
    .join(" ");
}
