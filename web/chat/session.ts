import type { Attachment } from "../../domain/attachment.ts";
import { type Api, ApiError, createApi } from "../shared/api.ts";
import { type Memory, memory } from "../shared/memory.ts";

const REFRESH_TIMEOUT_MS = 10_000;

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
  /** Already uploaded. */
  attachments?: Attachment[];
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
  /** The token that they had as a guest, until the desk has given them that guest's tickets. */
  wasGuest: Memory<string>;
  /** False for a guest who has never written. */
  isKnown(): boolean;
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
  /** The ticket that a link asks for, in place of the one that was last open. */
  linked?: string;
  /** Counts the times that the shop has said who they are. Each may have brought a better token. */
  identified?: number;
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

function memoriesOf(
  base: string,
  who: string,
): Omit<Session, "api" | "isKnown"> & { token: Memory<string> } {
  return {
    token: memory("localStorage", `${base} ${who} token`),
    wasGuest: memory("localStorage", `${base} ${who} guest`),
    ticketId: memory("localStorage", `${base} ${who} ticket`),
    // Not yet redacted, so it is kept no longer than the tab.
    outgoing: memory("sessionStorage", `${base} ${who} outgoing`),
  };
}

/** A mail links to its conversation with `#ticket=…`. This takes that out of the page's address. */
export function takeLinkedTicket(): string | undefined {
  const id = /[#&]ticket=(tkt_[\w-]+)$/.exec(location.hash)?.[1];
  if (id) history.replaceState(history.state, "", location.pathname + location.search);
  return id;
}

/** It is all taken at once, so that whoever uses this browser after they sign out finds none of it. */
function takeOverFromGuest(base: string, who: string): void {
  // The link in a mail comes with the token of another guest.
  if (!/^customer (?!guest_)/.test(who)) return;
  const [guest, customer] = [memoriesOf(base, GUEST), memoriesOf(base, who)];
  const [token, ticketId] = [guest.token.read(), guest.ticketId.read()];
  if (token) customer.wasGuest.write(token);
  if (token && ticketId) customer.ticketId.write(ticketId);
  for (const it of Object.values(guest)) it.write(undefined);
}

export function openSession({ base, who, credentials, guest, onSwitch }: SessionOptions): Session {
  takeOverFromGuest(base, who);
  const { token: kept, ...memories } = memoriesOf(base, who);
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

  const isKnown = (): boolean => !guest || Boolean(guestToken ?? kept.read());
  return { api: createApi({ base, token, renew }), isKnown, ...memories };
}

/** A timeout is not tried again by itself, since each try would keep the customer waiting as long. */
function refresh(credentials: Credentials): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const problem = "The shop did not give a new token.";
    const late = (): void => reject(new ApiError("token_expired", problem, 408));
    const timer = setTimeout(late, REFRESH_TIMEOUT_MS);
    Promise.resolve()
      .then(() => credentials.refreshToken?.())
      .finally(() => clearTimeout(timer))
      .then(resolve, () => reject(new ApiError("network", problem)));
  });
}
