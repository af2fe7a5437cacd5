import { DeskError } from "../../domain/errors.ts";
import type { Shop } from "../../domain/shop.ts";
import type { Caller } from "../../domain/wire.ts";
import { MailClaims } from "../../store/mail-claims.ts";
import { moveTicket, type SignInUses } from "./sign-in.ts";

/**
 * Gives a signed-in customer the tickets that they began by mail. An order can be placed under anybody's
 * address, so only the one on the account counts. What cannot be done now is left for the next call.
 */
export async function claimMail(
  uses: SignInUses & { shop: Pick<Shop, "account"> },
  caller: Caller,
): Promise<void> {
  const { store, shop } = uses;
  const ids = caller.guest ? [] : await new MailClaims(store.db).of(caller.customerId);
  const account = ids.length > 0 && (await shop.account(caller.customerId).catch(unlessPassing));
  if (!account) return;
  const address = account.customer?.email?.trim().toLowerCase();

  async function settle(id: string): Promise<void> {
    const ticket = await store.tickets.get(id);
    if (address && ticket?.mailedFrom === address)
      await moveTicket(uses, id, ticket, caller, false);
    await store.atomically((db) => new MailClaims(db).drop(id));
  }
  for (const id of ids) await settle(id).catch(unlessPassing);
}

function unlessPassing(error: unknown): undefined {
  const passing = ["shop_unavailable", "turn_in_progress"];
  if (error instanceof DeskError && passing.includes(error.code)) return undefined;
  throw error;
}
