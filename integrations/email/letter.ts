import { type EventOf, offersAsked } from "../../domain/events.ts";
import type { Language } from "../../domain/language.ts";
import type { ReceivedMail } from "../../domain/mail.ts";
import { type PhraseName, say } from "../../domain/phrases.ts";
import type { Settings } from "../../domain/settings.ts";
import { canBeRated, type Ticket } from "../../domain/ticket.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { domainOf } from "./address.ts";
import { html, paragraphs } from "./html.ts";
import { type EmailOptions, readsMail } from "./options.ts";
import { bareSubject } from "./subject.ts";
import { type Purpose, tokenOf } from "./tokens.ts";

const LINK_PHRASES = {
  offer: "mailOfferLink",
  rate: "mailRatingLink",
  chat: "mailChatLink",
} as const;

type Sent = EventOf<"message_sent">;

/** What one mail to a customer tells. */
export interface Contents {
  ticket: Ticket;
  address: string;
  /** Oldest first. */
  messages: Sent[];
  /** The customer's latest mail on the ticket. */
  answering?: ReceivedMail;
}

export interface Letter {
  subject: string;
  text: string;
  html?: string;
  messageId?: string;
  inReplyTo?: string;
  references?: string[];
  headers?: Record<string, string>;
}

interface Link {
  label: string;
  url: string;
}

type Urls = Pick<Dependencies, "publicUrl"> & Pick<EmailOptions, "chatUrl">;

export function writeLetter(contents: Contents, options: EmailOptions, uses: Dependencies): Letter {
  const { ticket, address, messages, answering } = contents;
  const { settings, store } = uses;
  const language = uses.languageOf(ticket);
  const sent = { ticketId: ticket.id, seq: messages.at(-1)?.seq ?? 0, address };
  const token = (purpose: Purpose): string => tokenOf(store.guestKey, purpose, sent);
  const body = messages
    .map(({ text }) => text)
    .filter(Boolean)
    .join("\n\n");
  const { near, below } = linksOf(contents, language, token, { ...options, ...uses });
  const listed = (links: Link[]): string[] => links.map(({ label, url }) => `${label}\n${url}`);
  if (!readsMail(options)) {
    const footer = [`-- \n${say(language, "mailFooter")}`, ...listed(below)];
    const text = [body, ...listed(near), ...footer].join("\n\n");
    return { subject: defaultSubject(settings, language), text };
  }

  const opening = `${say(language, "mailGreeting")}\n\n${body}`;
  const signature = signatureOf(options, settings, language);
  const footer = say(language, "mailReplyFooter");
  const anchors = (links: Link[]): ReturnType<typeof html>[] =>
    links.map(({ label, url }) => html`<p><a href="${url}">${label}</a></p>`);
  const topic = bareSubject(answering?.subjectLine ?? "");
  const id = (name: string): string => `<${name}@${domainOf(options.from)}>`;
  const byStaff = messages.some(({ role }) => role === "operator");
  return {
    subject: topic ? `Re: ${topic}` : defaultSubject(settings, language),
    text: [opening, ...listed(near), signature, `-- \n${footer}`, ...listed(below)].join("\n\n"),
    html: html`<!doctype html><html lang="${language.code}"><body style="font:15px/1.5 sans-serif">
${paragraphs(opening)}${anchors(near)}${paragraphs(signature)}
<div style="margin-top:24px;border-top:1px solid #ccc;font-size:13px;color:#666">
${paragraphs(footer)}${anchors(below)}</div></body></html>`.markup,
    messageId: id(token("reply")),
    inReplyTo: answering?.thread.at(-1),
    // Some services replace the Message-ID, and a reply copies the References all the same.
    references: [...(answering?.thread ?? [id(ticket.id)]), id(token("thread"))],
    headers: {
      "Auto-Submitted": byStaff ? "no" : "auto-replied",
      "X-Auto-Response-Suppress": "OOF, AutoReply",
    },
  };
}

/** Those that belong to the answer, and those for the footer. */
function linksOf(
  { ticket, messages }: Contents,
  language: Language,
  token: (purpose: Purpose) => string,
  urls: Urls,
): { near: Link[]; below: Link[] } {
  const { publicUrl } = urls;
  const link = (purpose: keyof typeof LINK_PHRASES, url?: string | false): Link[] =>
    url ? [{ label: say(language, LINK_PHRASES[purpose]), url }] : [];
  const page = (purpose: Purpose): string | undefined =>
    publicUrl && `${publicUrl}/pages/email/${token(purpose)}`;
  const last = messages.at(-1);
  const finished =
    canBeRated(ticket) && !ticket.rating && !last?.asks && !/[?？]/.test(last?.text ?? "");
  const articles = messages
    .flatMap(({ citations = [] }) => citations)
    .flatMap(({ title, url }) => (url ? [[url, { label: title, url }] as const] : []));
  // Only a ticket that a mail opened is the reader's for sure. Any other needs the chat's own sign-in.
  const chat = ticket.mailedFrom ? page("chat") : chatLink(ticket.id, urls);
  return {
    near: [
      ...new Map(articles).values(),
      ...link("offer", offersAsked(last?.asks).length > 0 && page("offer")),
    ],
    below: [...link("rate", finished && page("rate")), ...link("chat", chat)],
  };
}

/** It holds no token, so it opens the ticket only in a browser that could already read it. */
export function chatLink(ticketId: string, { publicUrl, chatUrl }: Urls): string | undefined {
  const page = chatUrl ?? (publicUrl && `${publicUrl}/`);
  return page && `${page}#ticket=${ticketId}`;
}

export function defaultSubject({ shopName }: Settings, language: Language): string {
  return [shopName, say(language, "mailSubject")].filter(Boolean).join(": ");
}

/** All that a letter may say beside its messages, which a reply will quote. */
export function fixedWords(
  options: EmailOptions,
  settings: Settings,
  language: Language,
): string[] {
  const names: PhraseName[] = ["mailGreeting", "mailReplyFooter", ...Object.values(LINK_PHRASES)];
  return [...names.map((name) => language.phrases[name]), signatureOf(options, settings, language)];
}

function signatureOf(
  { signature }: EmailOptions,
  { shopName }: Settings,
  language: Language,
): string {
  return signature ?? [say(language, "mailClosing"), shopName].filter(Boolean).join("\n");
}
