import type { JSX } from "preact";
import type { ListedTicket } from "../../domain/wire.ts";
import { Icon } from "../shared/icons.tsx";
import { TicketList } from "./history.tsx";
import type { Wording } from "./wording.ts";

const TICKETS_SHOWN = 2;

interface Props {
  words: Wording;
  suggestions: string[];
  tickets: ListedTicket[];
  onSuggestion(text: string): void;
  onChoose(ticketId?: string): void;
}

/** Someone who comes back, perhaps on another device, first sees what is new or still with the team. */
export function Welcome({
  words,
  suggestions,
  tickets,
  onSuggestion,
  onChoose,
}: Props): JSX.Element {
  const live = tickets.filter(
    ({ unread, status }) => unread || (status !== "open" && status !== "resolved"),
  );
  return (
    <div class="welcome">
      <h2>{words.welcome}</h2>
      <p>{words.welcomeMore}</p>
      {live.length > 0 && (
        <TicketList tickets={live.slice(0, TICKETS_SHOWN)} {...{ words, onChoose }} />
      )}
      <div class="suggestions">
        {suggestions.map((text) => (
          <button key={text} type="button" onClick={() => onSuggestion(text)}>
            {text}
            <Icon name="next" />
          </button>
        ))}
      </div>
    </div>
  );
}
