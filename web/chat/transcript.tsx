import type { ComponentChildren, JSX } from "preact";
import type { Citation } from "../../domain/articles.ts";
import { SIGNED_IN_MARK } from "../../domain/guest.ts";
import type { MessageView } from "../../domain/wire.ts";
import { MessageFiles } from "../shared/files/message-files.tsx";
import { formatTime } from "../shared/format.ts";
import { Icon } from "../shared/icons.tsx";
import type { Conversation, ConversationState } from "./conversation.ts";
import { LinkedText } from "./linked-text.tsx";
import { OfferCards, QuoteCard } from "./offer-card.tsx";
import type { Outgoing } from "./session.ts";
import { awaitsAgent } from "./ticket-state.ts";
import { agentName, explain, type Wording } from "./wording.ts";

interface Props {
  conversation: Conversation;
  words: Wording;
  /** Addresses that can be clicked in any reply. */
  shopLinks: string[];
  onCitation(citation: Citation, opener: HTMLElement): void;
  onEdit(message: Outgoing): void;
}

export function Transcript(props: Props): JSX.Element {
  const { conversation, words, shopLinks, onCitation, onEdit } = props;
  const { ticket } = conversation.state;
  const { messages = [], offers = [] } = ticket ?? {};
  // An offer that is asked about twice has one card, under the later message.
  const askedIn = new Map(messages.flatMap((it) => (it.offerIds ?? []).map((id) => [id, it])));
  return (
    <>
      {/* Always there, since a screen reader announces only what is added to an existing log. */}
      <div class="messages" role="log" aria-label={words.conversation}>
        {messages.map((message, index) => {
          const own = offers.filter(({ id }) => askedIn.get(id) === message);
          return (
            <Message
              key={`${ticket?.id} ${message.number}`}
              shopLinks={shopLinks}
              message={message}
              previous={messages[index - 1]}
              words={words}
            >
              <MessageFiles
                api={conversation.api}
                path={`api/tickets/${ticket?.id}`}
                {...{ message, words }}
              />
              {message.citations?.map((citation) => (
                <Cited key={citation.ref} {...{ citation, onCitation }} />
              ))}
              {message.quotes?.map((quote, at) => (
                <QuoteCard key={at} {...{ quote, words }} />
              ))}
              <OfferCards offers={own} {...{ conversation, words }} />
            </Message>
          );
        })}
      </div>
      <Unsent {...{ conversation, words, onEdit }} />
      {conversation.state.queued.map((message) => (
        <div key={message.messageId} class="message from-customer">
          <Written message={message} />
          <p class="receipt">{words.sending}</p>
        </div>
      ))}
      <div role="status">
        <Activity state={conversation.state} words={words} />
      </div>
    </>
  );
}

/** An article from the shop's site opens there, and any other in the chat. */
function Cited({
  citation,
  onCitation,
}: { citation: Citation } & Pick<Props, "onCitation">): JSX.Element {
  const label = (
    <>
      <Icon name="article" />
      {[...new Set([citation.title, citation.heading])].join(" · ")}
    </>
  );
  return citation.url ? (
    <a class="citation" href={citation.url} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  ) : (
    <button
      type="button"
      class="citation"
      onClick={({ currentTarget }) => onCitation(citation, currentTarget)}
    >
      {label}
    </button>
  );
}

interface MessageProps {
  message: MessageView;
  previous?: MessageView;
  shopLinks: string[];
  words: Wording;
  children: ComponentChildren;
}

function Message({ message, previous, shopLinks, words, children }: MessageProps): JSX.Element {
  const { role, author = "", text, at, links = [] } = message;
  if (role === "customer" && text === SIGNED_IN_MARK)
    return <p class="divider">{words.signedIn}</p>;
  const continues = previous?.role === role && previous.author === message.author;
  return (
    <div class={`message from-${role}`}>
      {role === "customer" && <span class="visually-hidden">{words.you}:</span>}
      {role === "system" && <Icon name="info" />}
      {(role === "agent" || role === "operator") && !continues && (
        <>
          <span class="avatar">
            <Icon name={role === "agent" ? "spark" : "person"} />
          </span>
          <p class="speaker">
            <strong class="user-text">
              {role === "agent" ? agentName(words, author) : author}
            </strong>{" "}
            {role === "agent" ? words.bot : words.staff} ·{" "}
            <time dateTime={at}>{formatTime(at, words.locale)}</time>
          </p>
        </>
      )}
      {text && (
        <p class="bubble user-text" dir="auto">
          <LinkedText text={text} links={role === "customer" ? [] : [...links, ...shopLinks]} />
        </p>
      )}
      {children}
    </div>
  );
}

function Unsent({
  conversation,
  words,
  onEdit,
}: Pick<Props, "conversation" | "words" | "onEdit">): JSX.Element | null {
  const { outgoing, ticket } = conversation.state;
  if (!outgoing) return null;
  const { after, error } = outgoing;
  // The feed may show the message a moment before its own stream acknowledges it.
  const arrived = ticket?.messages.slice(after).some(({ role }) => role === "customer");
  if (arrived && !error) return null;
  return (
    <div class="message from-customer">
      <Written message={outgoing} />
      {error ? (
        <p class="receipt problem" role="alert">
          {words.notSent} {explain(words, error)}
          <button type="button" class="button" onClick={conversation.resend}>
            {words.retry}
          </button>
          <button type="button" class="button" onClick={() => onEdit(outgoing)}>
            {words.edit}
          </button>
        </p>
      ) : (
        <p class="receipt">{words.sending}</p>
      )}
    </div>
  );
}

function Written({ message: { text, attachments = [] } }: { message: Outgoing }): JSX.Element {
  return (
    <>
      {text && (
        <p class="bubble user-text" dir="auto">
          {text}
        </p>
      )}
      {attachments.map(({ id, name }) => (
        <span key={id} class="file">
          <Icon name="clip" />
          <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}

function Activity({
  state,
  words,
}: {
  state: ConversationState;
  words: Wording;
}): JSX.Element | null {
  const { ticket, activity } = state;
  if (!ticket || !awaitsAgent(ticket)) return null;
  return (
    <div class="message from-agent">
      <span class="avatar busy">
        <Icon name="spark" />
      </span>
      <p class="speaker">
        <strong>{agentName(words, activity?.agent ?? ticket.agent)}</strong>{" "}
        {words.tools[activity?.tool ?? ""] ?? words.working}
      </p>
    </div>
  );
}
