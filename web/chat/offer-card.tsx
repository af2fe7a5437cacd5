import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OfferStatus } from "../../domain/offer.ts";
import type { OfferView, QuoteView } from "../../domain/wire.ts";
import { type ApiError, asApiError } from "../shared/api.ts";
import { Breakdown } from "../shared/breakdown.tsx";
import { formatMoney, formatTime } from "../shared/format.ts";
import { Badge, type Tone } from "../shared/states.tsx";
import type { Conversation } from "./conversation.ts";
import { explain, type Wording } from "./wording.ts";

const TONES: Record<Exclude<OfferStatus, "offered">, Tone> = {
  accepted: "warn",
  awaiting_approval: "warn",
  paying: "warn",
  pending: "warn",
  succeeded: "good",
  declined: "neutral",
  expired: "neutral",
  rejected: "bad",
  failed: "bad",
};

interface Props {
  offer: OfferView;
  conversation: Conversation;
  words: Wording;
}

/** One reply's offers. While several are open, one button accepts them all. */
export function OfferCards({
  offers,
  ...props
}: Omit<Props, "offer"> & { offers: OfferView[] }): JSX.Element {
  const { conversation, words } = props;
  const [{ busy, error }, setAttempt] = useState<{ busy?: boolean; error?: ApiError }>({});
  const open = offers.filter(({ status }) => status === "offered");
  // Beside something to pay, a sum on the button would pass for the whole of it.
  const paid = open.some(({ due }) => due) ? [] : open.filter(({ amount }) => amount > 0);
  const totals = [...new Set(paid.map((it) => it.currency))].map((currency) =>
    formatMoney(
      open.reduce((total, it) => total + (it.currency === currency ? it.amount : 0), 0),
      currency,
      words.locale,
    ),
  );
  function acceptAll(): void {
    setAttempt({ busy: true });
    conversation.acceptAll(open.map(({ id }) => id)).then(
      () => setAttempt({}),
      (thrown) => setAttempt({ error: asApiError(thrown) }),
    );
  }
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} {...props} />
      ))}
      {open.length > 1 && (
        <button type="button" class="button primary accept-all" disabled={busy} onClick={acceptAll}>
          {[words.acceptAll, totals.join(" + ")].filter(Boolean).join(" · ")}
        </button>
      )}
      {error && (
        <p class="problem" role="alert">
          {explain(words, error)}
        </p>
      )}
    </>
  );
}

/** It has no button: a quote cannot be accepted. */
export function QuoteCard({ quote, words }: { quote: QuoteView; words: Wording }): JSX.Element {
  return (
    <fieldset class="offer card" aria-label={words.quote}>
      <p class="offer-head">
        <strong>{words.quote}</strong>
      </p>
      <Breakdown price={quote} words={words} />
    </fieldset>
  );
}

function OfferCard({ offer, conversation, words }: Props): JSX.Element {
  const card = useRef<HTMLFieldSetElement>(null);
  const [{ busy, error }, setAttempt] = useState<{ busy?: boolean; error?: ApiError }>({});
  const { status } = offer;
  const own = Object.hasOwn(words.actions, offer.kind) ? words.actions[offer.kind] : undefined;
  const title = own?.title ?? offer.title;

  function answer(choice: "accept" | "decline"): void {
    // The buttons are about to go, and would take the keyboard's place with them.
    card.current?.focus();
    setAttempt({ busy: true });
    conversation.answerOffer(offer.id, choice).then(
      () => setAttempt({}),
      (thrown) => setAttempt({ error: asApiError(thrown) }),
    );
  }

  return (
    <fieldset class="offer card" aria-label={title} tabIndex={-1} ref={card}>
      <p class="offer-head">
        <span>
          <strong>{title}</strong>
          {offer.order && <span class="muted"> · {offer.order}</span>}
        </span>
        {status !== "offered" && (
          <Badge tone={TONES[status]}>
            {(status === "succeeded" && own?.succeeded) || words.offer[status]}
          </Badge>
        )}
      </p>
      <Breakdown price={offer} words={words} />
      {status === "offered" && (
        <div class="offer-foot">
          {own?.more && <p>{own.more}</p>}
          {offer.needsApproval && <p>{words.needsApproval}</p>}
          <div class="choices">
            <button
              type="button"
              class="button primary"
              disabled={busy}
              onClick={() => answer("accept")}
            >
              {words.accept}
            </button>
            <button type="button" class="button" disabled={busy} onClick={() => answer("decline")}>
              {words.decline}
            </button>
          </div>
          {error && (
            <p class="problem" role="alert">
              {explain(words, error)}
            </p>
          )}
          <small>
            {words.openUntil} {formatTime(offer.expiresAt, words.locale)}
          </small>
        </div>
      )}
    </fieldset>
  );
}
