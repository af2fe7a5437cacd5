import { useEffect, useState } from "preact/hooks";
import type { ListedTicket } from "../../domain/wire.ts";
import { type Loaded, useLoad } from "../shared/use-load.ts";
import type { Conversation } from "./conversation.ts";

/** Only the ticket on show has a feed. A reply on another is found by asking. */
const ASK_EVERY_MS = 60_000;

/** The customer's conversations. The one on show is marked as read while they are `looking` at it. */
export function useHistory(conversation: Conversation, looking: boolean): Loaded<ListedTicket[]> {
  const { api, state } = conversation;
  const { loading, ticket, error } = state;
  const [hidden, setHidden] = useState(document.hidden);
  const history = useLoad("tickets", async (signal) => {
    if (conversation.state.loading || !conversation.mayHaveTickets) return [];
    return (await api.get<{ tickets: ListedTicket[] }>("api/tickets", signal)).tickets;
  });
  const { value, reload } = history;
  const reading = looking && !hidden ? ticket : undefined;
  const last = ticket?.messages.at(-1);

  useEffect(() => {
    const note = (): void => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);

  useEffect(() => {
    if (loading || hidden || error) return;
    if (!reading || last?.role === "customer") return reload();
    api.post(`api/tickets/${reading.id}/read`, { message: last?.number }).then(reload, reload);
  }, [loading, hidden, error, reading?.id, ticket?.id, last?.number]);

  const awaited = value?.some(({ id, status }) => id !== ticket?.id && status !== "resolved");
  useEffect(() => {
    if (!awaited || hidden) return;
    const timer = setInterval(reload, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [awaited, hidden]);

  return {
    ...history,
    value: value?.map((it) => (it.id === reading?.id ? { ...it, unread: false } : it)),
  };
}
