import type { JSX } from "preact";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Panel, Problem, Refs, Time } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { useUnsent } from "../use-unsent.ts";
import { keysOf } from "./typed.ts";

/** The supervisor's latest briefing. It is read from the log, so colleagues see it too. */
export function Briefing({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { act } = useSession();
  const { run, busy, error } = useAction();
  const [question = "", setQuestion] = useUnsent(keysOf(ticket.id).question);
  const latest = ticket.events.findLast((event) => event.type === "briefing_made");
  const ask = async (): Promise<string> => {
    await act(`tickets/${ticket.id}/briefing`, { question: question.trim() || undefined });
    setQuestion("");
    return "The briefing is ready.";
  };
  return (
    <Panel title="Briefing" tools={<small>Only operators see it</small>}>
      {latest && (
        <div class="stack tight">
          {latest.question && <blockquote class="user-text">{latest.question}</blockquote>}
          <p class="user-text">{latest.text}</p>
          <Refs refs={latest.refs} />
          <small>
            For {latest.operator} · <Time at={latest.at} />
          </small>
        </div>
      )}
      <form
        class="spread"
        onSubmit={(event) => {
          event.preventDefault();
          run(ask);
        }}
      >
        <input
          class="field grow"
          aria-label="A question for the supervisor, if you have one"
          placeholder="A question, or none"
          maxLength={1_000}
          value={question}
          onInput={(event) => setQuestion(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {busy ? "Looking…" : "Brief me"}
        </button>
      </form>
      <Problem error={error} />
    </Panel>
  );
}
