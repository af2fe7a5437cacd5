import { type JSX, render } from "preact";
import type { ChatConfig } from "../../domain/chat-page.ts";
import { type ChatWords, chooseLocale } from "../../domain/chat-words.ts";
import { memory } from "../shared/memory.ts";
import { Failure, Loading } from "../shared/states.tsx";
import { useLoad } from "../shared/use-load.ts";
import { applyBrand } from "./brand.ts";
import { Chat } from "./chat.tsx";
import { takeLinkedTicket, whoIs } from "./session.ts";
import { useConversation } from "./use-conversation.ts";
import { loadConfig, titleOf, type Wording } from "./wording.ts";
import "./page.css";

/** By language: what the page may have to say before the desk has answered. The build fills it in. */
declare const FIRST_WORDS: Record<
  string,
  Pick<ChatWords, "loading" | "failed" | "offline" | "retry">
>;

/** What the page's address said. */
interface Visit {
  token?: string;
  linked?: string;
}

const base = new URL(".", location.href).href;

/** A shop links here with `#token=…`, which no server logs. It is taken out of the address at once. */
function takeToken(hash: string): string | undefined {
  const kept = memory<string>("sessionStorage", `${base} token`);
  const given = new URLSearchParams(hash.slice(1)).get("token");
  if (given === null) return kept.read();
  history.replaceState(null, "", location.pathname + location.search);
  kept.write(given || undefined);
  return given || undefined;
}

async function loadPage(visit: Visit): Promise<JSX.Element> {
  const config = await loadConfig(base, navigator.languages);
  const { words } = config;
  document.title = titleOf(words, config.shopName);
  document.documentElement.lang = words.locale;
  applyBrand(document.documentElement, config.color);
  if (!config.demo) return <CustomerPage {...{ config, words, ...visit }} />;
  const { loadDemo } = await import("../demo/demo.tsx");
  return loadDemo({ base, config, words });
}

function CustomerPage(props: Visit & { config: ChatConfig; words: Wording }): JSX.Element {
  const { config, words, token, linked } = props;
  const guest = !token && !config.defaultCustomer;
  const conversation = useConversation({
    base,
    who: whoIs(token),
    credentials: { token },
    guest,
    linked,
  });
  return (
    <main class="page">
      <Chat {...{ conversation, config, words }} heading="h1" />
    </main>
  );
}

function Page(visit: Visit): JSX.Element {
  const { value, error, reload } = useLoad("page", () => loadPage(visit));
  const known = FIRST_WORDS;
  const code = chooseLocale(navigator.languages, Object.keys(known))?.code ?? "en";
  const words = known[code] as (typeof known)[string];
  if (!error) return value ?? <Loading label={words.loading} />;
  return (
    <Failure
      title={words.failed}
      message={words.offline}
      retryLabel={words.retry}
      onRetry={reload}
    />
  );
}

function show(): void {
  const { hash } = location;
  const [linked, token] = [takeLinkedTicket(), takeToken(hash)];
  render(<Page key={`${token} ${linked}`} {...{ token, linked }} />, document.body);
}

addEventListener("hashchange", show);
show();
