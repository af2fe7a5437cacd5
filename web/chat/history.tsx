import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ListedTicket } from "../../domain/wire.ts";
import { formatTime } from "../shared/format.ts";
import { Icon } from "../shared/icons.tsx";
import { Badge, Empty } from "../shared/states.tsx";
import type { Loaded } from "../shared/use-load.ts";
import { LoadFailure } from "./load-failure.tsx";
import { Overlay } from "./overlay.tsx";
import type { Wording } from "./wording.ts";

interface Props {
  words: Wording;
  /** With no id, a new conversation begins. */
  onChoose(ticketId?: string): void;
}

export function History(
  props: Props & { history: Loaded<ListedTicket[]>; currentId?: string; onClose(): void },
): JSX.Element {
  const { history, words, onChoose, onClose } = props;
  const { value: tickets, error, reload } = history;
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    start.current?.focus();
    reload();
  }, []);
  return (
    <Overlay label={words.conversations} heading={words.conversations} {...{ words, onClose }}>
      <div class="history">
        <button type="button" class="button" ref={start} onClick={() => onChoose()}>
          <Icon name="plus" />
          {words.startOver}
        </button>
        {error && <LoadFailure words={words} error={error} onRetry={reload} />}
        {tickets?.length === 0 && <Empty title={words.noConversations} />}
        {tickets && <TicketList {...props} tickets={tickets} />}
      </div>
    </Overlay>
  );
}

export function TicketList(
  props: Props & { tickets: ListedTicket[]; currentId?: string },
): JSX.Element {
  const { tickets, currentId, words, onChoose } = props;
  const labels: Partial<Record<ListedTicket["status"], string>> = {
    resolved: words.resolved,
    with_human: words.withTeam,
    awaiting_approval: words.waitingForTeam,
  };
  return (
    <ul class="tickets">
      {tickets.map(({ id, subject, status, updatedAt, unread }) => (
        <li key={id}>
          <button type="button" aria-current={id === currentId} onClick={() => onChoose(id)}>
            <bdi>{subject || words.conversation}</bdi>
            {unread && <Badge tone="accent">{words.unread}</Badge>}
            <small>
              {[formatTime(updatedAt, words.locale), labels[status]].filter(Boolean).join(" · ")}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}
