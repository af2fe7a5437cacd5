import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Citation } from "../../domain/articles.ts";
import type { ChatConfig } from "../../domain/chat-page.ts";
import { useUploads } from "../shared/files/uploads.tsx";
import { Icon, IconButton } from "../shared/icons.tsx";
import { Failure, Loading, type Tone } from "../shared/states.tsx";
import { Article } from "./article.tsx";
import { Composer } from "./composer.tsx";
import type { Conversation, ConversationState } from "./conversation.ts";
import { History } from "./history.tsx";
import { RatingCard } from "./rating.tsx";
import type { Outgoing } from "./session.ts";
import { HUMAN } from "./ticket-state.ts";
import { Transcript } from "./transcript.tsx";
import { useBack } from "./use-back.ts";
import { useHistory } from "./use-history.ts";
import { Welcome } from "./welcome.tsx";
import { explain, titleOf, type Wording } from "./wording.ts";

interface Props {
  conversation: Conversation;
  config: ChatConfig;
  words: Wording;
  /** A page's own title is its first heading. Inside another site's page, it is not. */
  heading: "h1" | "h2";
  suggestions?: string[];
  /** False while the widget is closed. */
  visible?: boolean;
  onUnread?(unread: boolean): void;
  /** Further buttons for the header. */
  children?: ComponentChildren;
}

/** What covers the conversation: an article, or with no citation the list of conversations. */
interface Covering {
  citation?: Citation;
  opener: HTMLElement;
}

/** The whole chat, as the page and the widget both show it. */
export function Chat(props: Props): JSX.Element {
  const { conversation, config, words, heading: Heading, visible = true } = props;
  const { api, state } = conversation;
  const { loading, ticket, outgoing, error } = state;
  const [draft, setDraft] = useState("");
  const [covering, setCovering] = useState<Covering>();
  const uploads = useUploads({
    api,
    path: "api/attachments",
    words,
    explain: (it) => explain(words, it),
  });
  const history = useHistory(conversation, visible);
  const input = useRef<HTMLTextAreaElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const ready = !loading && !(error && !ticket);
  const idle = ready && !outgoing;
  const [status, tone] = statusOf(state, words);
  const listed = history.value ?? [];
  const unread = listed.some((it) => it.unread);
  const uncover = (): void => setCovering(undefined);

  useEffect(() => props.onUnread?.(unread), [unread]);
  useBack(visible && Boolean(covering), uncover);

  // Runs once the conversation is no longer inert, and so can take the focus back.
  const opener = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    if (!covering) opener.current?.focus();
    opener.current = covering?.opener;
  }, [covering]);

  function send(text: string): void {
    if (!ready || uploads.busy) return;
    conversation.send({ text, attachments: uploads.ready, language: words.locale });
    uploads.reset();
    scroller.current?.scrollTo({ top: 0 });
  }

  /** Puts messages that were not sent back into the box. */
  function takeBack(unsent: Pick<Outgoing, "text" | "attachments">[]): void {
    if (unsent.length === 0) return;
    setDraft([...unsent.map(({ text }) => text), draft].filter(Boolean).join("\n"));
    uploads.reset([...unsent.flatMap(({ attachments = [] }) => attachments), ...uploads.ready]);
  }

  function choose(ticketId?: string): void {
    if (!ticket || ticketId !== ticket.id) takeBack(conversation.switchTo(ticketId));
    uncover();
  }

  /** For a button that goes once pressed. On a touch screen, focus would raise the keyboard. */
  function thenType(action: () => void): void {
    action();
    if (matchMedia("(hover: hover)").matches) input.current?.focus();
  }

  return (
    <div class="chat" lang={words.locale}>
      <div class="chat-body" inert={Boolean(covering)}>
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
          {(listed.length > 0 || history.error) && (
            <button
              type="button"
              class={unread ? "button quiet square unread" : "button quiet square"}
              aria-label={unread ? `${words.conversations}: ${words.unread}` : words.conversations}
              title={words.conversations}
              onClick={({ currentTarget }) => setCovering({ opener: currentTarget })}
            >
              <Icon name="history" />
            </button>
          )}
          {(ticket || error) && (
            <IconButton icon="plus" label={words.startOver} onClick={() => thenType(choose)} />
          )}
          {props.children}
        </div>
        {config.stub && <p class="stub">{words.stub}</p>}

        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="scroller" tabIndex={0} ref={scroller}>
          <div class="thread">
            {loading && <Loading label={words.loading} />}
            {idle && !ticket && (
              <Welcome
                words={words}
                suggestions={props.suggestions ?? words.suggestions}
                tickets={listed}
                onSuggestion={(text) => thenType(() => send(text))}
                onChoose={(id) => thenType(() => choose(id))}
              />
            )}
            {!loading && (
              <Transcript
                conversation={conversation}
                words={words}
                shopLinks={config.links}
                onCitation={(citation, opener) => setCovering({ citation, opener })}
                onEdit={(message) => {
                  conversation.discard();
                  takeBack([message]);
                  input.current?.focus();
                }}
              />
            )}
            {idle && ticket?.status === "resolved" && (
              <RatingCard
                key={ticket.id}
                maxChars={config.commentChars}
                {...{ ticket, api, words }}
              />
            )}
            {error && (
              <Failure
                title={words.failed}
                message={
                  error.code === "ticket_not_found" ? words.signInToSee : explain(words, error)
                }
                retryLabel={words.retry}
                onRetry={() => void conversation.open()}
              />
            )}
          </div>
        </div>

        <Composer
          {...{ draft, uploads, input, ready, words }}
          maxChars={config.messageChars}
          onDraft={setDraft}
          onSend={() => {
            send(draft.trim());
            setDraft("");
          }}
        >
          {ticket?.status !== "with_human" && (
            <button
              type="button"
              class="button quiet"
              aria-disabled={!idle}
              onClick={() => thenType(() => idle && send(words.personRequest))}
            >
              <Icon name="person" />
              {words.person}
            </button>
          )}
        </Composer>
      </div>
      {covering?.citation && (
        <Article citation={covering.citation} {...{ api, words }} onClose={uncover} />
      )}
      {covering && !covering.citation && (
        <History
          {...{ history, words }}
          currentId={ticket?.id}
          onChoose={choose}
          onClose={uncover}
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
