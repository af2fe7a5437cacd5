import type { InvoiceSource } from "../../../../filters/source.ts";
import { amountOf, preferring, pricesIn } from "../choice.ts";
import { CUES } from "../cues.ts";
import { findNamed } from "../find.ts";
import { idOf } from "../ids.ts";
import { list, type Skill } from "../move.ts";
import type { Request } from "../reading.ts";
import type { Scene } from "../scene.ts";
import { explainCharges } from "./charges.ts";

const MOST_TOLD = 3;

export function* explainInvoices(scene: Scene, request: Request): Skill {
  const { say } = scene;
  const { text } = request;
  const named = yield* findNamed(scene, request);
  if (named?.kind === "invoice") return describeInvoice(scene, named);
  if (named && named.kind !== "subscription") return yield* explainCharges(scene, request);

  const { records } = yield* list<InvoiceSource>(scene, "list_invoices", { matching: null });
  if (records.length === 0) return say.none.invoice;
  const prices = pricesIn(text);
  const told = CUES.due(text)
    ? records.filter(({ status }) => status === "open")
    : preferring(records, ({ amount }) => prices.includes(amountOf(amount))).slice(
        0,
        CUES.latest(text) ? 1 : MOST_TOLD,
      );
  return told.map((invoice) => describeInvoice(scene, invoice)).join("\n") || say.nothingDue;
}

export function describeInvoice({ say }: Scene, invoice: InvoiceSource): string {
  const { ref, amount, issuedOn, status, description, dueOn, url } = invoice;
  return [
    `${say.invoice(idOf(ref), amount, issuedOn)} ${say.invoiceStatus[status]}.`,
    description && say.paysFor(description),
    status === "open" && dueOn && say.dueOn(dueOn),
    url && say.copyAt(url),
  ]
    .filter(Boolean)
    .join(" ");
}
