import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Operator } from "../../domain/staff.ts";
import { type Api, createApi } from "../shared/api.ts";
import type { Credentials } from "./credentials.ts";
import { type Unsent, unsentOf } from "./unsent.ts";

export interface Channel<T> {
  tell(news: T): void;
  /** Returns the way to stop. */
  listen(listener: (news: T) => void): () => void;
}

export interface Session {
  operator: string;
  /** Their role and limit, for `hasRole`. The server checks both again. */
  me: Operator;
  /** Its paths are relative to `/api/operator/`. */
  api: Api;
  /** Posts an action under the operator's name, and has the page read everything again. */
  act<T>(path: string, body?: object): Promise<T>;
  /** The tickets that have changed. With no list, anything may have. */
  changes: Channel<string[] | undefined>;
  /** What is briefly shown, and read out, when an action has ended. */
  notices: Channel<string>;
  unsent: Unsent;
  signOut(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}

export function operatorApi(token: string, onRefused?: () => void): Api {
  return createApi({
    base: new URL("api/operator/", document.baseURI).href,
    token: () => token,
    renew() {
      onRefused?.();
      return false;
    },
  });
}

export function openSession(
  { token, operator, isSession }: Credentials,
  signOut: (why?: string) => void,
): Session {
  const why = isSession
    ? "Your session has ended. Sign in again."
    : "The desk no longer accepts that token.";
  const api = operatorApi(token, () => signOut(why));
  const unsent = unsentOf(operator);
  const changes = channel<string[] | undefined>();
  return {
    operator,
    me: { name: operator, role: "agent" },
    api,
    changes,
    signOut() {
      unsent.clear();
      signOut();
      // The token is forgotten either way. If the desk cannot be reached, its session runs out.
      if (isSession) api.post("me/sign-out").catch(() => undefined);
    },
    notices: channel(),
    unsent,
    // After a refusal too: it often means that a colleague got there first.
    act: <T>(path: string, body?: object) =>
      api.post<T>(path, { ...body, operator }).finally(() => changes.tell(undefined)),
  };
}

function channel<T>(): Channel<T> {
  const listeners = new Set<(news: T) => void>();
  return {
    tell(news) {
      for (const listener of listeners) listener(news);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
