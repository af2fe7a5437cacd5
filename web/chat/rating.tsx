import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fill } from "../../domain/phrases.ts";
import type { Rating } from "../../domain/rating.ts";
import type { CustomerTicket } from "../../domain/wire.ts";
import { type Api, type ApiError, asApiError } from "../shared/api.ts";
import { Icon } from "../shared/icons.tsx";
import { explain, type Wording } from "./wording.ts";

const SCORES = [1, 2, 3, 4, 5];

interface Props {
  ticket: CustomerTicket;
  api: Api;
  maxChars: number;
  words: Wording;
}

/** A star is sent as soon as it is pressed. A comment may follow. */
export function RatingCard({ ticket, api, maxChars, words }: Props): JSX.Element {
  const [rating, setRating] = useState(ticket.rating);
  const [comment, setComment] = useState("");
  const [error, setError] = useState<ApiError>();

  function rate(next: Rating): void {
    setError(undefined);
    api
      .post<Rating>(`api/tickets/${ticket.id}/rating`, next)
      .then(setRating, (thrown) => setError(asApiError(thrown)));
  }

  return (
    <fieldset class="rating card" aria-label={words.ratingQuestion}>
      <strong aria-live="polite">{rating ? words.ratingThanks : words.ratingQuestion}</strong>
      <div>
        {SCORES.map((score) => (
          <button
            key={score}
            type="button"
            class={
              score <= (rating?.score ?? 0) ? "button quiet square lit" : "button quiet square"
            }
            aria-label={fill(words.ratingScore, { score })}
            aria-pressed={score === rating?.score}
            onClick={() => rate({ ...rating, score })}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      {rating && !rating.comment && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            rate({ ...rating, comment });
          }}
        >
          <input
            class="field"
            dir="auto"
            maxLength={maxChars}
            aria-label={words.ratingComment}
            placeholder={words.ratingComment}
            value={comment}
            onInput={({ currentTarget }) => setComment(currentTarget.value)}
          />
          <button type="submit" class="button">
            {words.send}
          </button>
        </form>
      )}
      {rating?.comment && <p class="user-text muted">{rating.comment}</p>}
      {error && (
        <p class="problem" role="alert">
          {explain(words, error)}
        </p>
      )}
    </fieldset>
  );
}
