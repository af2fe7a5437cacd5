import { wordStatus } from "../../actions/tell.ts";
import { DAY_MS, HOUR_MS, later } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { offersAsked } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { COMMENT_CHARS } from "../../domain/rating.ts";
import { canBeRated, type Ticket } from "../../domain/ticket.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import type { Page, PageRequest } from "../integration.ts";
import { type Html, html, paragraphs } from "./html.ts";
import { chatLink } from "./letter.ts";
import type { EmailOptions } from "./options.ts";
import { checkToken, type Proof } from "./tokens.ts";

const LINK_LIFETIME_MS = 30 * DAY_MS;
const POSTS_AN_HOUR = 30;
const SCORES = [1, 2, 3, 4, 5];

/** What a link in a mail leads to. Scanners open links, so only a button's POST changes anything. */
export async function openPage(
  { token, form }: PageRequest,
  options: EmailOptions,
  uses: Dependencies,
): Promise<Page> {
  const { settings, clock } = uses;
  const proof = await checkToken(token, uses);
  const language = uses.languageOf(proof?.ticket);
  const voice = { language, settings, timeZone: proof?.ticket.timeZone };
  const live =
    proof && proof.message.at > later(clock.now(), -LINK_LIFETIME_MS) ? proof : undefined;
  const gone = page(voice, paragraphs(say(language, "mailLinkExpired")), 404);
  switch (live?.purpose) {
    case "chat": {
      const { id, guest, customerId } = live.ticket;
      if (guest) return { chat: { guestId: customerId, ticketId: id } };
      // It now belongs to an account, and a link in a mail must not sign anyone in to that.
      const redirect = chatLink(id, { ...options, ...uses });
      return redirect ? { redirect } : gone;
    }
    case "offer":
      if (form) return post(live, uses, () => answerOffers(live, form, uses));
      return page(voice, await offersOf(live, voice, uses));
    case "rate":
      if (form) return post(live, uses, () => rate(live.ticket, form, uses));
      return canBeRated(live.ticket) ? page(voice, [ratingForm(live.ticket, voice)]) : gone;
    default:
      return gone;
  }
}

/** A refusal needs no words of its own: the page that follows shows how things stand. */
async function post(
  { ticket }: Proof,
  uses: Dependencies,
  act: () => Promise<unknown>,
): Promise<Page> {
  const limit = { name: `mail page ${ticket.id}`, most: POSTS_AN_HOUR, windowMs: HOUR_MS };
  if (!(await uses.store.transact(({ attempts }) => attempts.add(limit, uses.clock.now())))) {
    throw new DeskError("rate_limited", `The limit is ${POSTS_AN_HOUR} answers an hour.`);
  }
  await act().catch(unlessTooLate);
  return { reload: true };
}

function unlessTooLate(error: unknown): void {
  const late = error instanceof DeskError && ["offer_closed", "not_finished"].includes(error.code);
  if (!late) throw error;
}

async function answerOffers(
  { ticket, message }: Proof,
  form: URLSearchParams,
  { customers }: Dependencies,
): Promise<void> {
  for (const offerId of offersAsked(message.asks)) {
    const answer = (["decline", "accept"] as const).find((it) =>
      [offerId, "all"].includes(form.get(it) ?? ""),
    );
    if (answer) await customers[answer](ticket, ticket.id, offerId).catch(unlessTooLate);
  }
}

async function offersOf({ message }: Proof, voice: Voice, uses: Dependencies): Promise<Html[]> {
  const { chat } = voice.language;
  const now = uses.clock.now().toISOString();
  const stored = await Promise.all(
    offersAsked(message.asks).map((id) => uses.store.ledger.get(id)),
  );
  const offers = stored
    .filter((offer) => offer !== undefined)
    .map(
      (it): Offer =>
        it.status === "offered" && it.expiresAt <= now ? { ...it, status: "expired" } : it,
    );
  const sections = offers.map((offer) => {
    const buttons = html`<form method="post">
<button class="main" name="accept" value="${offer.id}">${chat.accept}</button>
<button name="decline" value="${offer.id}">${chat.decline}</button></form>`;
    const words = paragraphs(wordStatus(offer, voice));
    return html`<section>${words}${offer.status === "offered" && buttons}</section>`;
  });
  if (offers.filter(({ status }) => status === "offered").length < 2) return sections;
  const all = html`<button class="main" name="accept" value="all">${chat.acceptAll}</button>`;
  return [...sections, html`<form method="post">${all}</form>`];
}

function rate(
  ticket: Ticket,
  form: URLSearchParams,
  { customers }: Dependencies,
): Promise<unknown> {
  // A browser counts a line break as one character, and sends two.
  const comment = form.get("comment")?.replaceAll("\r\n", "\n");
  return customers.rate(ticket, ticket.id, { score: Number(form.get("score")), comment });
}

function ratingForm({ rating }: Ticket, { language }: Voice): Html {
  const buttons = SCORES.map(
    (score) =>
      html`<button name="score" value="${score}" class="${score === rating?.score && "main"}">${score}</button>`,
  );
  return html`<section>${rating && html`<p role="status"><b>${say(language, "mailRatingThanks")}</b></p>`}
<form method="post"><label>${say(language, "mailRatingComment")}
<textarea name="comment" rows="3" maxlength="${COMMENT_CHARS}">${rating?.comment}</textarea></label>
<fieldset><legend>${say(language, "mailRatingQuestion")} ${say(language, "mailRatingScale")}</legend>
${buttons}</fieldset></form></section>`;
}

function page({ language, settings }: Voice, content: Html[], status = 200): Page {
  const title = settings.shopName ?? language.chat.title;
  const { markup } = html`<!doctype html><html lang="${language.code}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>
body { margin: 0; background: #f4f4f6; color: #1b1b22; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 34rem; margin: 8vh auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.25rem }
section { margin-bottom: 1rem; padding: .25rem 1.25rem 1.25rem; border-radius: .75rem; background: #fff;
  border-top: 4px solid ${settings.widget.color} }
form, fieldset { display: flex; flex-wrap: wrap; gap: .5rem }
fieldset, label, textarea { box-sizing: border-box; width: 100%; margin: .5rem 0 0 }
fieldset { padding: .5rem 0 0; border: 0 }
legend { padding: 0 }
button, textarea { padding: .6rem 1rem; border: 1px solid #767684; border-radius: .5rem; font: inherit }
button { flex: 1; background: #fff; color: inherit; cursor: pointer }
.main { background: #1b1b22; color: #fff }
</style><main><h1>${title}</h1>${content}</main></html>`;
  return { status, html: markup };
}
