import type { Caller } from "../../domain/wire.ts";
import type { ChatwootLinks } from "../../store/chatwoot-links.ts";
import type { WebhookRequest } from "../integration.ts";
import { type Conversation, TOKEN_ATTRIBUTE } from "./event.ts";

export const IDENTIFIER_RISK =
  "a Chatwoot contact's identifier signs them in, and a merge of two contacts can give a visitor " +
  "another customer's identifier, and so their orders. Put the shop's token in the conversation's " +
  `attribute ${TOKEN_ATTRIBUTE}, and set CHATWOOT_REQUIRE_TOKEN=true.`;

/** The customer that an event says it is from. */
export interface Claim {
  customerId: string;
  by: "token" | "identifier";
}

export interface Writer {
  caller: Caller;
  /** They came with an identifier that is not the one they had, and are treated as a guest. */
  changed?: boolean;
}

/** A token decides alone, so one that is wrong or has expired leaves a guest. */
export async function claimOf(
  { token, identifier }: Conversation,
  customerOf: WebhookRequest["customerOf"],
  requireToken = false,
): Promise<Claim | undefined> {
  if (token) {
    const customerId = await customerOf(token);
    return customerId ? { customerId, by: "token" } : undefined;
  }
  return identifier && !requireToken ? { customerId: identifier, by: "identifier" } : undefined;
}

/**
 * Chatwoot verifies a session once, and it stays verified when its contact is merged into another.
 * Signing in as someone else starts a new session, so within one, a second identifier is a merge.
 */
export async function writerOf(
  { path, session, guestId }: Conversation,
  claim: Claim | undefined,
  links: ChatwootLinks,
): Promise<Writer> {
  const guest = { customerId: guestId, guest: true };
  if (!claim) return { caller: guest };
  const caller = { customerId: claim.customerId };
  if (claim.by === "token") return { caller };
  const earlier = [
    ...(await links.ofConversation(path)),
    ...(session ? await links.ofSession(session) : []),
  ];
  const changed = earlier.some(
    (it) => it.caller.startsWith(CUSTOMER) && it.caller !== keyOf(caller),
  );
  return changed ? { caller: guest, changed } : { caller };
}

const CUSTOMER = "customer ";

/** How a link names its caller. */
export function keyOf({ customerId, guest }: Caller): string {
  return `${guest ? "guest " : CUSTOMER}${customerId}`;
}
