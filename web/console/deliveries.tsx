import type { JSX } from "preact";
import type { DeliveryView } from "../../domain/deliveries.ts";
import { Empty } from "../shared/states.tsx";
import { counted, inWords, shortId } from "./labels.ts";
import { Await, Page, Pager, Problem, Time } from "./page.tsx";
import { ticketLink, withQuery } from "./route.ts";
import { useSession } from "./session.ts";
import { useAction } from "./use-action.ts";
import { useLive } from "./use-live.ts";

export function Deliveries({ params }: { params: URLSearchParams }): JSX.Element {
  const cursor = params.get("cursor") ?? undefined;
  const loaded = useLive<{ deliveries: DeliveryView[]; nextCursor?: string }>(
    withQuery("deliveries", { status: "failed", cursor }),
    { restMs: 500 },
  );
  return (
    <Page
      title="Deliveries"
      about="E-mails, webhooks and Chatwoot messages that the desk has given up on."
    >
      <div class="card">
        <Await loaded={loaded}>
          {({ deliveries }) =>
            deliveries.length > 0 ? (
              <ul class="rows" aria-label="Failed deliveries">
                {deliveries.map((delivery) => (
                  <Row key={delivery.id} delivery={delivery} />
                ))}
              </ul>
            ) : (
              <Empty title="No delivery has failed">
                One that runs out of attempts waits here to be sent again.
              </Empty>
            )
          }
        </Await>
      </div>
      <Pager
        cursor={cursor}
        next={loaded.value?.nextCursor}
        link={(at) => withQuery("#/deliveries", { cursor: at })}
      />
    </Page>
  );
}

function Row({ delivery }: { delivery: DeliveryView }): JSX.Element {
  const { id, ticketId, channel, kind, attempts, lastError, createdAt } = delivery;
  const { act } = useSession();
  const { run, busy, error } = useAction();
  const retry = async (): Promise<string> => {
    await act(`deliveries/${encodeURIComponent(id)}/retry`);
    return "It will be sent again.";
  };
  return (
    <li class="delivery">
      <div class="stack tight">
        <strong>
          {inWords(channel)} · {inWords(kind)}
        </strong>
        {lastError && <code class="user-text">{lastError}</code>}
        <small>
          <a href={ticketLink(ticketId)}>Ticket {shortId(ticketId)}</a> ·{" "}
          {counted(attempts, "attempt")} · <Time at={createdAt} />
        </small>
        <Problem error={error} />
      </div>
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(retry)}>
        Send again
      </button>
    </li>
  );
}
