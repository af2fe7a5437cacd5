import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Problem } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";

const MODES = {
  reply: { tab: "Reply", field: "Reply to the customer", verb: "Send reply", done: "Reply sent." },
  note: {
    tab: "Private note",
    field: "Note for colleagues",
    verb: "Add note",
    done: "Note added.",
  },
};

type Mode = keyof typeof MODES;

export function Composer({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { act, operator, unsent } = useSession();
  const { run, busy, error } = useAction();
  const [mode, setMode] = useState<Mode>("reply");
  const [, redraw] = useState({});
  // Each mode has its own text, so that a note cannot be sent to the customer by a slip.
  const key = `${ticket.id} ${mode}`;
  const text = unsent.get(key) ?? "";
  const write = (typed: string): void => {
    unsent.set(key, typed);
    redraw({});
  };
  const send = async (): Promise<string | undefined> => {
    if (!text.trim()) return undefined;
    await act(`tickets/${ticket.id}/${mode}`, { text });
    const typed = unsent.get(key) ?? "";
    write(typed.startsWith(text) ? typed.slice(text.length) : typed);
    return MODES[mode].done;
  };
  return (
    <form
      class="card composer"
      data-mode={mode}
      onSubmit={(event) => {
        event.preventDefault();
        run(send);
      }}
    >
      <div class="segments">
        {(["reply", "note"] as const).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === mode}
            onClick={() => setMode(name)}
          >
            {MODES[name].tab}
          </button>
        ))}
      </div>
      <textarea
        aria-label={MODES[mode].field}
        placeholder={`${MODES[mode].field}…`}
        rows={2}
        dir="auto"
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run(send);
        }}
      />
      <Problem error={error} />
      <div class="spread">
        <small>{hintOf(mode, ticket, operator)}</small>
        <button type="submit" class="button primary" aria-disabled={busy || !text.trim()}>
          {MODES[mode].verb}
        </button>
      </div>
    </form>
  );
}

function hintOf(mode: Mode, { operator, status }: OperatorTicket, me: string): string {
  if (mode === "note") return "Neither the customer nor an agent sees a note.";
  if (status === "resolved") return "Replying reopens the ticket.";
  if (operator === me) return "Ctrl or ⌘ with Enter sends.";
  return operator ? `Replying takes the ticket from ${operator}.` : "Replying takes the ticket.";
}
