import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Citation } from "../../domain/articles.ts";
import type { ChatConfig } from "../../domain/chat-page.ts";
import { fill } from "../../domain/phrases.ts";
import { Icon, IconButton } from "../shared/icons.tsx";
import { Failure, Loading, type Tone } from "../shared/states.tsx";
import { Article } from "./article.tsx";
import type { Conversation, ConversationState } from "./conversation.ts";
import { HUMAN } from "./ticket-state.ts";
import { Transcript } from "./transcript.tsx";
import { explain, titleOf, type Wording } from "./wording.ts";

interface Props {
  conversation: Conversation;
  config: ChatConfig;
  words: Wording;
  /** A page's own title is its first heading. Inside another site's page, it is not. */
  heading: "h1" | "h2";
  suggestions?: string[];
  /** Further buttons for the header. */
  children?: ComponentChildren;
}

/** The whole chat, as the page and the widget both show it. */
export function Chat(props: Props): JSX.Element {
  const { conversation, config, words, heading: Heading, suggestions = words.suggestions } = props;
  const { loading, ticket, outgoing, error } = conversation.state;
  const [draft, setDraft] = useState("");
  const [reading, setReading] = useState<{ citation: Citation; opener: HTMLElement }>();
  const input = useRef<HTMLTextAreaElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const ready = !loading && !(error && !ticket);
  const idle = ready && !outgoing;
  // With `maxLength`, a long paste would lose its end and nobody would be told.
  const tooLong = [...draft.trim()].length > config.messageChars;
  const sendable = ready && draft.trim() !== "" && !tooLong;
  // Starting over now would lose sight of the answer that a person is going to give.
  const waitsOnStaff = ticket?.status === "with_human" || ticket?.status === "awaiting_approval";
  const [status, tone] = statusOf(conversation.state, words);

  // Runs once the conversation is no longer inert, and so can take the focus back.
  const opener = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    if (!reading) opener.current?.focus();
    opener.current = reading?.opener;
  }, [reading]);

  function send(text: string): void {
    if (!ready) return;
    conversation.send(text, words.locale);
    scroller.current?.scrollTo({ top: 0 });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!sendable) return;
    send(draft.trim());
    setDraft("");
  }

  /** For a button that goes once pressed. On a touch screen, focus would raise the keyboard. */
  const thenType = (action: () => void) => (): void => {
    action();
    if (matchMedia("(hover: hover)").matches) input.current?.focus();
  };

  return (
    <div class="chat" lang={words.locale}>
      <div class="chat-body" inert={Boolean(reading)}>
        <div class="chat-head">
          <span class="mark" aria-hidden="true">
            {[...(config.shopName ?? "")][0] ?? <Icon name="chat" />}
          </span>
          <div class="chat-title">
            <Heading>{titleOf(words, config.shopName)}</Heading>
            <p role="status" data-tone={tone}>
              {status}
            </p>
          </div>
          {ticket && idle && (!waitsOnStaff || config.demo) && (
            <IconButton
              icon="plus"
              label={words.startOver}
              onClick={thenType(() => conversation.startOver())}
            />
          )}
          {props.children}
        </div>
        {config.stub && <p class="stub">{words.stub}</p>}

        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="scroller" tabIndex={0} ref={scroller}>
          <div class="thread">
            {loading && <Loading label={words.loading} />}
            {idle && !ticket && (
              <div class="welcome">
                <h2>{words.welcome}</h2>
                <p>{words.welcomeMore}</p>
                <div class="suggestions">
                  {suggestions.map((text) => (
                    <button key={text} type="button" onClick={thenType(() => send(text))}>
                      {text}
                      <Icon name="next" />
                    </button>
                  ))}
                </div>
              </div>
            )}
            {!loading && (
              <Transcript
                conversation={conversation}
                words={words}
                onCitation={(citation, opener) => setReading({ citation, opener })}
                onEdit={(text) => {
                  conversation.discard();
                  setDraft(draft ? `${text}\n${draft}` : text);
                  input.current?.focus();
                }}
              />
            )}
            {error && (
              <Failure
                title={words.failed}
                message={explain(words, error)}
                retryLabel={words.retry}
                onRetry={() => void conversation.open()}
              />
            )}
          </div>
        </div>

        <form class="composer" onSubmit={submit}>
          {tooLong && (
            <p class="problem" role="alert">
              {words.tooLong}{" "}
              {fill(words.limit, { chars: config.messageChars.toLocaleString(words.locale) })}
            </p>
          )}
          <div class="composer-box">
            <textarea
              ref={input}
              rows={1}
              dir="auto"
              enterkeyhint="send"
              aria-label={words.message}
              placeholder={words.placeholder}
              aria-invalid={tooLong}
              value={draft}
              onInput={({ currentTarget }) => setDraft(currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
              }}
            />
            <button
              type="submit"
              class="button primary square"
              aria-label={words.send}
              aria-disabled={!sendable}
            >
              <Icon name="send" />
            </button>
          </div>
          {ticket?.status !== "with_human" && (
            <button
              type="button"
              class="button quiet"
              aria-disabled={!idle}
              onClick={thenType(() => idle && send(words.personRequest))}
            >
              <Icon name="person" />
              {words.person}
            </button>
          )}
        </form>
      </div>
      {reading && (
        <Article
          citation={reading.citation}
          api={conversation.api}
          words={words}
          onClose={() => setReading(undefined)}
        />
      )}
    </div>
  );
}

function statusOf({ ticket, reconnecting }: ConversationState, words: Wording): [string, Tone] {
  if (reconnecting) return [words.reconnecting, "warn"];
  if (ticket?.status === "resolved") return [words.resolved, "neutral"];
  if (ticket?.agent !== HUMAN) return [words.automated, "good"];
  const last = ticket.messages.findLast(({ role }) => role === "agent" || role === "operator");
  return last?.role === "operator" ? [words.withTeam, "good"] : [words.waitingForTeam, "warn"];
}
