import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import type { Colleagues } from "../../../domain/staff.ts";
import { useLoad } from "../../shared/use-load.ts";
import { FormDialog } from "../dialog.tsx";
import { Problem } from "../page.tsx";
import { useSession } from "../session.ts";

export function Assign({
  ticket,
  onClose,
}: {
  ticket: OperatorTicket;
  onClose(): void;
}): JSX.Element {
  const { act, api, me } = useSession();
  const loaded = useLoad("colleagues", (signal) => api.get<Colleagues>("colleagues", signal));
  const [to, setTo] = useState("");
  const id = useId();
  const options = loaded.value?.colleagues
    .filter(({ name }) => name !== ticket.operator)
    .map(({ name }) => (
      <option key={name} value={name}>
        {name}
      </option>
    ));
  const field = {
    ...{ id, class: "field", required: true, value: to },
    onInput: (event: { currentTarget: { value: string } }) => setTo(event.currentTarget.value),
  };
  async function assign(): Promise<string> {
    await act(`tickets/${ticket.id}/assign`, { to, seen: ticket.events.length });
    return `The ticket is assigned to ${to}.`;
  }
  return (
    <FormDialog title="Assign the ticket" verb="Assign it" onConfirm={assign} onClose={onClose}>
      <div class="labelled">
        <label for={id}>Colleague</label>
        {me.account ? (
          <select {...field}>
            <option value="">Choose…</option>
            {options}
          </select>
        ) : (
          // Those who share the operator token have no accounts to choose from.
          <>
            <input {...field} list={`${id}-names`} maxLength={60} autocomplete="off" />
            <datalist id={`${id}-names`}>{options}</datalist>
          </>
        )}
        <small>It goes to their Mine list, and no agent answers it until it is handed back.</small>
      </div>
      <Problem error={loaded.error} />
    </FormDialog>
  );
}
