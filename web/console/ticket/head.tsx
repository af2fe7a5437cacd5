import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { HandBack, OperatorTicket } from "../../../domain/operator.ts";
import { formatTime } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { Badge } from "../../shared/states.tsx";
import { Confirm, openDialog } from "../dialog.tsx";
import { counted, customerOf, shortId, stateOf } from "../labels.ts";
import { Problem, Status, Time, Title } from "../page.tsx";
import { lastQueue } from "../queue.tsx";
import { useSession } from "../session.ts";
import type { Unsent } from "../unsent.ts";
import { type Action, useAction } from "../use-action.ts";
import { Assign } from "./assign.tsx";
import { Presence } from "./presence.tsx";
import { Snooze } from "./snooze.tsx";
import { keysOf } from "./typed.ts";

export function Head({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { id, snoozedUntil } = ticket;
  const action = useAction();
  useTakeoverNotice(ticket);
  return (
    <>
      <header class="page-head ticket-head">
        <div>
          <a class="back" href={lastQueue.link}>
            <Icon name="back" /> Queue
          </a>
          <Title text={ticket.subject || shortId(id)} />
          <p class="meta">
            <Status {...stateOf(ticket, ticket.drafts.length)} />
            {snoozedUntil && <Badge>Snoozed until {formatTime(snoozedUntil)}</Badge>}
            <span>
              {customerOf(ticket)} · {shortId(id)} · opened <Time at={ticket.openedAt} />
            </span>
            <Presence ticketId={id} />
          </p>
        </div>
        <Moves ticket={ticket} {...action} />
      </header>
      <Problem error={action.error} />
    </>
  );
}

function Moves({ ticket, run, busy }: { ticket: OperatorTicket } & Action): JSX.Element {
  const { act, operator, unsent } = useSession();
  const { id, status, snoozedUntil } = ticket;
  // The desk refuses a move if a colleague has acted since the last event on this screen.
  const move = <T,>(name: string, body?: object): Promise<T> =>
    act<T>(`tickets/${id}/${name}`, { seen: ticket.events.length, ...body });
  const doing = (name: string, notice: string, body?: object) => async (): Promise<string> => {
    await move(name, body);
    return notice;
  };
  const askFirst = (
    work: () => Promise<string>,
    title: string,
    verb: string,
    why?: string,
  ): void =>
    why
      ? openDialog((close) => (
          <Confirm title={title} verb={verb} onConfirm={work} onClose={close}>
            <p>{why}</p>
          </Confirm>
        ))
      : run(work);
  const button = (text: string, onClick: () => void, style = ""): JSX.Element => (
    <button type="button" class={`button ${style}`} aria-disabled={busy} onClick={onClick}>
      {text}
    </button>
  );

  const resolved = status === "resolved";
  const holder = !resolved && ticket.operator;
  const handBack = (): void => run(async () => (await move<HandBack>("release")).notice);
  const resolve = (): void =>
    askFirst(
      doing("resolve", "The ticket is resolved."),
      "Resolve without answering?",
      "Resolve anyway",
      leftUnsaid(ticket, unsent),
    );
  const take = (): void =>
    askFirst(
      doing("take", "The ticket is yours."),
      `Take the ticket from ${holder}?`,
      "Take it over",
      holder ? `${holder} has this ticket, and may be answering it now.` : undefined,
    );
  const snooze = snoozedUntil
    ? button("Wake", () => run(doing("snooze", "The ticket is waiting again.", { until: null })))
    : button("Snooze", () => openDialog((close) => <Snooze ticket={ticket} onClose={close} />));
  return (
    <div class="actions">
      {!resolved &&
        button("Assign", () => openDialog((close) => <Assign ticket={ticket} onClose={close} />))}
      {status === "with_human" && snooze}
      {status === "with_human" && button("Hand back", handBack)}
      {!resolved && button("Resolve", resolve)}
      {holder !== operator &&
        button(
          resolved ? "Reopen" : holder ? "Take over" : "Take",
          take,
          resolved ? "" : "primary",
        )}
    </div>
  );
}

/** What the customer would never hear, if the ticket were resolved now. */
function leftUnsaid({ id, drafts, owed }: OperatorTicket, unsent: Unsent): string | undefined {
  const { reply, files } = keysOf(id);
  if (drafts.length > 0)
    return "A draft is waiting. It will be dropped, and the customer will get no answer.";
  if (unsent.get(reply)?.trim()) return "You have typed a reply, and have not sent it.";
  if (unsent.get(files)) return "You have attached a file, and have not sent it.";
  return owed > 0 ? `The customer has had no answer to ${counted(owed, "message")}.` : undefined;
}

function useTakeoverNotice({ operator: holder, events }: OperatorTicket): void {
  const { operator, notices } = useSession();
  const before = useRef(holder);
  useEffect(() => {
    const taken = events.findLast((event) => event.type === "taken");
    const isLost = before.current === operator && holder !== undefined && holder !== operator;
    if (isLost && taken?.assigner !== operator) notices.tell(`${holder} has this ticket now.`);
    before.current = holder;
  }, [holder]);
}
