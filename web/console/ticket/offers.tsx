import type { JSX } from "preact";
import type { OperatorOffer } from "../../../domain/operator.ts";
import { Decision, Settle } from "../decision.tsx";
import { inWords, offerState, recordOf, refundOf } from "../labels.ts";
import { Panel, Status } from "../page.tsx";
import { Rules } from "../rules.tsx";
import { Terms } from "../terms.tsx";

export function Offers({ offers }: { offers: OperatorOffer[] }): JSX.Element | null {
  if (offers.length === 0) return null;
  return (
    <Panel title="Offers on this ticket">
      <ul class="records">
        {offers.toReversed().map((offer) => (
          <Row key={offer.id} offer={offer} />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ offer }: { offer: OperatorOffer }): JSX.Element {
  const money = refundOf(offer);
  const { title, status, decidedBy, settledBy, cause } = offer;
  const about = [money && title, recordOf(offer), settledBy ?? decidedBy, cause && inWords(cause)];
  return (
    <li>
      <div class="spread">
        <strong>{money ?? title}</strong>
        <Status {...offerState(offer)} />
      </div>
      <small>{about.filter(Boolean).join(" · ")}</small>
      {!money && <Terms offer={offer} />}
      {status === "awaiting_approval" && (
        <div class="stack tight">
          <Rules offer={offer} />
          <Decision offer={offer} />
        </div>
      )}
      {offer.unconfirmed && (
        <div class="stack tight">
          <p class="callout" data-tone="warn">
            The shop has not confirmed this. The desk keeps asking, so do not do it by hand.
          </p>
          <Settle offer={offer} />
        </div>
      )}
    </li>
  );
}
