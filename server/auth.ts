import type { webcrypto } from "node:crypto";
import type { Request } from "express";
import { errors, type JWTPayload, jwtVerify, SignJWT } from "jose";
import { randomId } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import { idSchema } from "../domain/ids.ts";
import type { Caller } from "../domain/wire.ts";

/** Marks the desk's own tokens, which have a key of their own and so can never name a customer. */
const GUEST_KEY_ID = "handoff-desk-guest";
const GUEST_TOKEN_LIFETIME = "30 days";
const CUSTOMER_TOKEN_LIFETIME = "1 hour";

/** Followed by a customer's id, it stands for their token. It is not signed: see `Keys.demo`. */
export const DEMO_TOKEN_PREFIX = "demo:";

export interface Keys {
  customerTokenSecret?: string;
  guestKey: string;
  /** Who a request with no token is. Without it, such a request is a new guest. */
  defaultCustomer?: string;
  /** The shop is made up and nothing is secret, so a caller may be any customer for the asking. */
  demo?: boolean;
}

export interface Identity {
  caller: Caller;
  /** A guest who has no token yet. */
  isNew: boolean;
}

export async function identify(request: Request, keys: Keys): Promise<Identity> {
  const token = bearerToken(request);
  if (keys.demo && token?.startsWith(DEMO_TOKEN_PREFIX)) {
    const customerId = subjectOf({ sub: token.slice(DEMO_TOKEN_PREFIX.length) });
    return { caller: { customerId }, isNew: false };
  }
  if (token !== undefined) return { caller: await verify(token, keys), isNew: false };
  if (keys.defaultCustomer) return { caller: { customerId: keys.defaultCustomer }, isNew: false };
  return { caller: newGuest(), isNew: true };
}

export function newGuest(): Caller {
  return { customerId: randomId("guest"), guest: true };
}

/** The guest that a token names, if it is a guest's and still good. */
export async function guestOf(token: string, keys: Keys): Promise<Caller | undefined> {
  const caller = await verify(token, keys).catch(() => undefined);
  return caller?.guest ? caller : undefined;
}

/** The customer that a token names, if it is the shop's and still good. */
export async function customerOf(token: string, keys: Keys): Promise<string | undefined> {
  const caller = await verify(token, keys).catch(() => undefined);
  return caller?.guest ? undefined : caller?.customerId;
}

export function signGuestToken({ customerId }: Caller, { guestKey }: Keys): Promise<string> {
  return new SignJWT({ sub: customerId })
    .setProtectedHeader({ alg: "HS256", kid: GUEST_KEY_ID })
    .setExpirationTime(GUEST_TOKEN_LIFETIME)
    .sign(Buffer.from(guestKey));
}

/** The token that the shop's own server would sign, for a storefront that has none. */
export function signCustomerToken(
  customerId: string,
  { customerTokenSecret }: Keys,
): Promise<string> {
  if (!customerTokenSecret) {
    throw new DeskError(
      "not_found",
      "This desk has no CUSTOMER_TOKEN_SECRET to sign a token with.",
    );
  }
  return new SignJWT({ sub: customerId })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime(CUSTOMER_TOKEN_LIFETIME)
    .sign(Buffer.from(customerTokenSecret));
}

async function verify(token: string, keys: Keys): Promise<Caller> {
  const keyFor = ({ kid }: { kid?: string }): Promise<webcrypto.CryptoKey> => {
    const secret = kid === GUEST_KEY_ID ? keys.guestKey : keys.customerTokenSecret;
    if (secret) return verifyingKey(secret);
    throw new DeskError(
      "invalid_token",
      "This desk has no CUSTOMER_TOKEN_SECRET to verify a token with.",
    );
  };
  const rules = { algorithms: ["HS256"], requiredClaims: ["sub", "exp"] };
  const { payload, protectedHeader } = await jwtVerify(token, keyFor, rules).catch(refuseToken);
  return { customerId: subjectOf(payload), guest: protectedHeader.kid === GUEST_KEY_ID };
}

const verifyingKeys = new Map<string, Promise<webcrypto.CryptoKey>>();

/** Importing a key costs more than checking a signature with it. */
function verifyingKey(secret: string): Promise<webcrypto.CryptoKey> {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key =
    verifyingKeys.get(secret) ??
    crypto.subtle.importKey("raw", Buffer.from(secret), hmac, false, ["verify"]);
  verifyingKeys.set(secret, key);
  return key;
}

/** Shops with numeric customer ids often sign them as numbers. */
function subjectOf({ sub }: JWTPayload): string {
  const id = idSchema.safeParse(Number.isSafeInteger(sub) ? String(sub) : sub);
  if (id.success) return id.data;
  throw new DeskError("invalid_token", "The token's sub must be a customer id.");
}

function refuseToken(error: unknown): never {
  if (error instanceof DeskError) throw error;
  if (error instanceof errors.JWTExpired)
    throw new DeskError("token_expired", "The token has expired.");
  const problem =
    error instanceof errors.JWTClaimValidationFailed
      ? `The token's ${error.claim} claim is missing or wrong.`
      : "The token is not an HS256 JWT signed with this desk's secret.";
  throw new DeskError("invalid_token", problem);
}

export function bearerToken(request: Request): string | undefined {
  const header = request.get("authorization");
  if (!header) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (token) return token;
  throw new DeskError("invalid_token", "The Authorization header must be: Bearer <token>.");
}
