import { type Api, ApiError, createApi } from "../shared/api.ts";
import { type Memory, memory } from "../shared/memory.ts";

export interface Credentials {
  /** The shop's JWT for the customer. Without one, the visitor is a guest. */
  token?: string;
  /** Gives a fresh token once the desk refuses the old one, or nothing if they have signed out. */
  refreshToken?: () => string | undefined | Promise<string | undefined>;
}

/** A message that the desk has not yet acknowledged. Its id makes it safe to send again. */
export interface Outgoing {
  messageId: string;
  text: string;
  /** The one that the page was shown in. */
  language?: string;
  /** How many messages the ticket had when this one was written. */
  after: number;
}

/** One person's access to the desk. It never turns into another's: that takes a new session. */
export interface Session {
  api: Api;
  ticketId: Memory<string>;
  /** Oldest first. The first release kept just one, on its own. */
  outgoing: Memory<Outgoing[] | Outgoing>;
}

export interface SessionOptions {
  /** The desk's address, ending in a slash. */
  base: string;
  /** Names the person in this browser's storage. */
  who: string;
  /** Read at each request. */
  credentials: Credentials;
  /** Without a token, whether to ask for a guest's. The demo has a default customer instead. */
  guest: boolean;
  /** A refresh gave another customer's token, or none. */
  onSwitch?(token: string | undefined): void;
}

export const GUEST = "guest";

/** Only for telling people apart in this browser. It is the desk that verifies the token. */
export function whoIs(token: string | undefined): string {
  if (!token) return GUEST;
  try {
    const claims = token.split(".")[1]?.replaceAll("-", "+").replaceAll("_", "/") ?? "";
    return `customer ${JSON.parse(atob(claims)).sub}`;
  } catch {
    return "unknown";
  }
}

function memoriesOf(base: string, who: string): Omit<Session, "api"> & { token: Memory<string> } {
  return {
    token: memory("localStorage", `${base} ${who} token`),
    ticketId: memory("localStorage", `${base} ${who} ticket`),
    // Not yet redacted, so it is kept no longer than the tab.
    outgoing: memory("sessionStorage", `${base} ${who} outgoing`),
  };
}

/** Makes it the conversation that this person's next session opens. */
export function rememberTicket(base: string, who: string, ticketId: string): void {
  memoriesOf(base, who).ticketId.write(ticketId);
}

export function openSession({ base, who, credentials, guest, onSwitch }: SessionOptions): Session {
  const { token: kept, ticketId, outgoing } = memoriesOf(base, who);
  // Whoever uses this browser after the customer signs out must not find an earlier guest's chat.
  if (who !== GUEST) for (const it of Object.values(memoriesOf(base, GUEST))) it.write(undefined);
  let guestToken = kept.read();

  async function token(): Promise<string | undefined> {
    if (!guest) return credentials.token;
    guestToken ??= kept.read();
    guestToken ??= (await createApi({ base }).post<{ guestToken: string }>("api/chat/guest"))
      .guestToken;
    kept.write(guestToken);
    return guestToken;
  }

  async function renew(): Promise<boolean> {
    if (guest) {
      guestToken = undefined;
      kept.write(undefined);
      return true;
    }
    if (!credentials.refreshToken) return false;
    const fresh = await refresh(credentials);
    if (whoIs(fresh) === who) credentials.token = fresh;
    else onSwitch?.(fresh);
    return whoIs(fresh) === who;
  }

  return { api: createApi({ base, token, renew }), ticketId, outgoing };
}

async function refresh(credentials: Credentials): Promise<string | undefined> {
  try {
    return await credentials.refreshToken?.();
  } catch {
    throw new ApiError("network", "The shop did not give a new token.");
  }
}
