import type { JSX } from "preact";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { agentName, REASONS, withoutCodes } from "../labels.ts";
import { Facts, Refs, Time } from "../page.tsx";

/** Why the ticket came to a person, and what the agents had done by then. */
export function Case({ ticket }: { ticket: OperatorTicket }): JSX.Element | null {
  const { escalation, waitingSince, status } = ticket;
  if (!escalation || status === "resolved") return null;
  const { reason, detail, dueAt, refs, transfers, actions } = escalation;
  const owed = waitingSince !== undefined && waitingSince <= dueAt;
  const overdue = owed && Date.parse(dueAt) < Date.now();
  const lines = (texts: string[]): JSX.Element[] | undefined =>
    texts.length === 0
      ? undefined
      : texts.map((text, index) => (
          <span key={index} class="line">
            {withoutCodes(text, ticket.offers)}
          </span>
        ));
  return (
    <section class="card panel case" data-tone={overdue ? "bad" : "warn"}>
      <header>
        <h2>{REASONS[reason]}</h2>
        {owed && (
          <small class="toned">
            {overdue ? "Overdue: an answer was" : "An answer is"} promised by <Time at={dueAt} />
          </small>
        )}
      </header>
      <p class="user-text">{withoutCodes(detail, ticket.offers)}</p>
      {refs.length + transfers.length + actions.length > 0 && (
        <details>
          <summary>What the agents did</summary>
          <Facts
            facts={{
              About: refs.length > 0 && <Refs refs={refs} />,
              Transfers: lines(
                transfers.map((it) => `${agentName(it.from)} to ${it.to}: ${it.decide}`),
              ),
              Steps: lines(actions),
            }}
          />
        </details>
      )}
    </section>
  );
}
