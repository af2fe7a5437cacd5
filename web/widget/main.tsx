import { render } from "preact";
import type { ChatConfig } from "../../domain/chat-page.ts";
import { applyBrand } from "../chat/brand.ts";
import { type Credentials, GUEST, takeLinkedTicket, whoIs } from "../chat/session.ts";
import { loadConfig } from "../chat/wording.ts";
import { backOff } from "../shared/feed.ts";
import styles from "./widget.css?inline";
import { Widget } from "./widget.tsx";

interface HandoffDesk {
  /** Says who the visitor is. With no token they are a guest. Call it again whenever that changes. */
  identify(credentials?: Credentials): void;
  open(): void;
  close(): void;
}

declare global {
  interface Window {
    HandoffDesk?: HandoffDesk;
  }
}

const TOKEN_TIMEOUT_MS = 10_000;
const FIRST_WAIT_MS = 500;
const LAST_WAIT_MS = 300_000;

/** From an address on the shop's own site, which knows the visitor by their cookie. */
async function fetchToken(url: string): Promise<string | undefined> {
  const signal = AbortSignal.timeout(TOKEN_TIMEOUT_MS);
  const response = await fetch(url, { cache: "no-store", signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()).token || undefined;
}

/** A site that is not listed looks just like a desk that is down, so the tries come to an end. */
async function fetchConfig(base: string, waitMs = FIRST_WAIT_MS): Promise<ChatConfig> {
  try {
    return await loadConfig(base, [document.documentElement.lang, ...navigator.languages]);
  } catch (error) {
    if (waitMs === FIRST_WAIT_MS) {
      console.error(
        `Handoff Desk: ${base} cannot be reached, or its widget.origins does not list ${location.origin}.`,
      );
    }
    if (waitMs > LAST_WAIT_MS) throw error;
    await backOff(waitMs);
    return fetchConfig(base, 2 * waitMs);
  }
}

function start(script: HTMLScriptElement): HandoffDesk {
  const base = new URL(".", script.src).href;
  const host = document.createElement("handoff-desk");
  const root = host.attachShadow({ mode: "open" });
  // Unlike a <style> element, a constructed sheet needs nothing from the page's security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];

  let config: ChatConfig | undefined;
  let credentials: Credentials = { token: script.dataset.token || undefined };
  let identified = 0;
  let linked = takeLinkedTicket();
  let open = linked !== undefined;

  function draw(): void {
    if (!config) return;
    const mine = credentials;
    const who = whoIs(mine.token);
    const guest = !mine.token && !config.defaultCustomer;
    const onSwitch = (token?: string): void => {
      if (mine === credentials) identify({ ...mine, token });
    };
    const session = { base, who, credentials, guest, linked, identified, onSwitch };
    const { words } = config;
    render(<Widget key={who} {...{ session, config, words, open }} onToggle={toggle} />, root);
  }

  /** Another customer gets an object of their own, so a request in flight never has their token. */
  function identify({ token, refreshToken }: Credentials = {}): void {
    const same = whoIs(token) === whoIs(credentials.token);
    // A link waits for a guest to sign in, and not for the next person.
    if (!same && whoIs(credentials.token) !== GUEST) linked = undefined;
    credentials = Object.assign(same ? credentials : {}, { token, refreshToken });
    identified += 1;
    draw();
  }

  function toggle(to: boolean): void {
    open = to;
    draw();
  }

  /** If the shop cannot say who the visitor is, they can still write as a guest. */
  async function signIn(url: string): Promise<void> {
    const refreshToken = (): Promise<string | undefined> => fetchToken(url);
    try {
      identify({ token: await refreshToken(), refreshToken });
    } catch {
      console.error(`Handoff Desk: ${url} gave no token, so the visitor is a guest.`);
    }
  }

  async function mount(): Promise<void> {
    const { tokenUrl } = script.dataset;
    [config] = await Promise.all([fetchConfig(base), tokenUrl && signIn(tokenUrl)]);
    // A later script on the page may be about to say who the visitor is.
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    applyBrand(host, config.color);
    document.body.append(host);
    draw();
  }

  // Why it gave up has been logged.
  mount().catch(() => undefined);
  return { identify, open: () => toggle(true), close: () => toggle(false) };
}

if (document.currentScript instanceof HTMLScriptElement) {
  window.HandoffDesk ??= start(document.currentScript);
} else
  console.error('Handoff Desk: load widget.js with a plain script tag, without type="module".');
