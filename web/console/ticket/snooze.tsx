import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { formatTime } from "../../shared/format.ts";
import { FormDialog } from "../dialog.tsx";
import { useSession } from "../session.ts";

const MORNING = 9;

export function Snooze({
  ticket,
  onClose,
}: {
  ticket: OperatorTicket;
  onClose(): void;
}): JSX.Element {
  const { act } = useSession();
  const [presets] = useState(() => ({
    "1 hour": asField(new Date(Date.now() + 3_600_000)),
    Tomorrow: morningIn(1),
    "3 days": morningIn(3),
    "1 week": morningIn(7),
  }));
  const [time, setTime] = useState(presets.Tomorrow);
  const id = useId();
  const { escalation, waitingSince } = ticket;
  const promised =
    escalation && waitingSince && waitingSince <= escalation.dueAt && escalation.dueAt;
  async function snooze(): Promise<string> {
    const until = new Date(time).toISOString();
    await act(`tickets/${ticket.id}/snooze`, { until });
    return `Snoozed until ${formatTime(until)}.`;
  }
  return (
    <FormDialog title="Snooze the ticket" verb="Snooze it" onConfirm={snooze} onClose={onClose}>
      <div class="segments">
        {Object.entries(presets).map(([text, value]) => (
          <button
            key={text}
            type="button"
            aria-pressed={value === time}
            onClick={() => setTime(value)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="labelled">
        <label for={id}>Until</label>
        <input
          id={id}
          class="field"
          type="datetime-local"
          required
          value={time}
          onInput={(event) => setTime(event.currentTarget.value)}
        />
        <small>It then waits for a person again, or sooner if the customer writes.</small>
      </div>
      {promised && new Date(time) > new Date(promised) && (
        <p class="callout" data-tone="warn">
          The customer was promised an answer by {formatTime(promised)}. Reply before you snooze.
        </p>
      )}
    </FormDialog>
  );
}

function morningIn(days: number): string {
  const now = new Date();
  return asField(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, MORNING));
}

/** The local time, as a `datetime-local` field holds it. */
function asField(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
