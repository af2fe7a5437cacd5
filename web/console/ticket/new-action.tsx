import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { CustomerRecords } from "../../../domain/console.ts";
import type { OperatorOffer } from "../../../domain/operator.ts";
import type { ActionList, ActionQuote } from "../../../domain/operator-actions.ts";
import { Breakdown } from "../../shared/breakdown.tsx";
import { formatTime } from "../../shared/format.ts";
import { useLoad } from "../../shared/use-load.ts";
import { resultOf } from "../decision.tsx";
import { Dialog, FormDialog } from "../dialog.tsx";
import { inWords, recordOf } from "../labels.ts";
import { Facts, Problem } from "../page.tsx";
import { Rules } from "../rules.tsx";
import { useSession } from "../session.ts";
import { sendOnce } from "../unsent.ts";
import { useAction } from "../use-action.ts";
import { Fields, type Values } from "./action-fields.tsx";

interface NewActionProps {
  ticketId: string;
  records: CustomerRecords;
  onClose(): void;
}

/** Any action, the shop's own too: its form is drawn from its parameters, and its terms by the desk. */
export function NewAction({ ticketId, records, onClose }: NewActionProps): JSX.Element {
  const { api } = useSession();
  const list = useLoad("actions", (signal) => api.get<ActionList>("actions", signal));
  const [name, setName] = useState("");
  const [input, setInput] = useState<Values>({});
  const [quote, setQuote] = useState<ActionQuote>();
  const id = useId();
  const path = `tickets/${ticketId}/actions/${name}`;
  if (quote)
    return <Review {...{ path, input, quote, onClose }} onBack={() => setQuote(undefined)} />;

  const action = list.value?.actions.find((it) => it.name === name);
  async function review(): Promise<undefined> {
    setQuote(await api.post<ActionQuote>(`${path}/quote`, { input }));
  }
  return (
    <FormDialog title="New action" verb="Review" onConfirm={review} onClose={onClose}>
      <div class="labelled">
        <label for={id}>Action</label>
        <select
          id={id}
          class="field"
          required
          value={name}
          onChange={(event) => {
            setName(event.currentTarget.value);
            setInput({});
          }}
        >
          <option value="">Choose…</option>
          {list.value?.actions.map((it) => (
            <option key={it.name} value={it.name}>
              {inWords(it.name)}
            </option>
          ))}
        </select>
        {action?.own && <small>{action.description}</small>}
      </div>
      <Problem error={list.error} />
      {action && (
        <Fields
          key={name}
          schema={action.parameters}
          own={action.own}
          records={records}
          values={input}
          onChange={setInput}
        />
      )}
    </FormDialog>
  );
}

interface ReviewProps extends Pick<NewActionProps, "onClose"> {
  path: string;
  input: Values;
  quote: ActionQuote;
  onBack(): void;
}

function Review({ path, input, quote, onBack, onClose }: ReviewProps): JSX.Element {
  const { act, unsent } = useSession();
  const { run, busy, error } = useAction();
  const { offer, quoteId, exception, overLimit, earlier, approvalRules } = quote;
  const request = (how: "now" | "offer"): void =>
    run(async () => {
      const made = await sendOnce(unsent, [path, input, how], (requestId) =>
        act<OperatorOffer>(path, { input, how, quoteId, requestId }),
      );
      onClose();
      return resultOf(made);
    });
  return (
    <Dialog title={`${offer.title} · ${recordOf(offer)}`} onClose={onClose}>
      <Breakdown price={offer} />
      {offer.facts.length > 0 && (
        <Facts facts={Object.fromEntries(offer.facts.map(({ label, value }) => [label, value]))} />
      )}
      {exception && (
        <p class="callout" data-tone="warn">
          This is an exception to the policy. The agents would not offer it: “{exception}”
        </p>
      )}
      {earlier.map((it) => (
        <p key={it.id} class="callout" data-tone="warn">
          Earlier on this record{it.decidedBy && `, by ${it.decidedBy}`} ({formatTime(it.offeredAt)}
          ). {resultOf(it)}
        </p>
      ))}
      {approvalRules.length > 0 && <Rules offer={{ ...quote, currency: offer.currency }} />}
      <details>
        <summary>How it would be offered</summary>
        <blockquote class="user-text" dir="auto">
          {quote.text}
        </blockquote>
      </details>
      <small>
        {overLimit ??
          (offer.due
            ? "The customer would be charged, so they must accept it."
            : "Done now, it needs neither their yes nor an approval, and cannot be undone.")}
      </small>
      <Problem error={error} />
      <div class="actions">
        <button type="button" class="button" autofocus onClick={onBack}>
          Back
        </button>
        {!(overLimit && exception) && (
          <button
            type="button"
            class="button"
            aria-disabled={busy}
            onClick={() => request("offer")}
          >
            Offer it
          </button>
        )}
        {!offer.due && !overLimit && (
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => request("now")}
          >
            Do it now
          </button>
        )}
      </div>
    </Dialog>
  );
}
