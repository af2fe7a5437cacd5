import { type JSX, render } from "preact";
import { useMemo } from "preact/hooks";
import type { ChatConfig } from "../../domain/chat-stream.ts";
import { createApi } from "../shared/api.ts";
import { memory } from "../shared/memory.ts";
import { Failure, Loading } from "../shared/states.tsx";
import { useLoad } from "../shared/use-load.ts";
import { applyBrand } from "./brand.ts";
import { Chat } from "./chat.tsx";
import { whoIs } from "./session.ts";
import { useConversation } from "./use-conversation.ts";
import { explain, type Wording, wordingFor } from "./words/index.ts";
import "./page.css";

const base = new URL(".", location.href).href;

/** A shop links here with `#token=…`, which no server logs. It is taken out of the address at once. */
function takeToken(): string | undefined {
  const kept = memory<string>("sessionStorage", `${base} token`);
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return kept.read();
  history.replaceState(null, "", location.pathname + location.search);
  kept.write(given || undefined);
  return given || undefined;
}

async function loadPage(token: string | undefined): Promise<JSX.Element> {
  const api = createApi({ base });
  const config = await api.get<ChatConfig>("api/chat/config");
  const words = wordingFor(navigator.languages, config.languages);
  document.title = words.title(config.shopName);
  document.documentElement.lang = words.locale;
  applyBrand(document.documentElement, config.color);
  if (!config.demo) return <CustomerPage {...{ config, words, token }} />;
  const { loadDemo } = await import("../demo/demo.tsx");
  return loadDemo({ base, config, words });
}

function CustomerPage(props: { config: ChatConfig; words: Wording; token?: string }): JSX.Element {
  const { config, words, token } = props;
  const guest = !token && !config.defaultCustomer;
  const conversation = useConversation({ base, who: whoIs(token), credentials: { token }, guest });
  return (
    <main class="page">
      <Chat {...{ conversation, config, words }} heading="h1" />
    </main>
  );
}

function Page({ token }: { token?: string }): JSX.Element {
  const { value, error, reload } = useLoad("page", () => loadPage(token));
  const words = useMemo(() => wordingFor(navigator.languages, ["en", "es"]), []);
  if (!error) return value ?? <Loading label={words.loading} />;
  const message = explain(words, error);
  return (
    <Failure title={words.failed} message={message} retryLabel={words.retry} onRetry={reload} />
  );
}

function show(): void {
  const token = takeToken();
  render(<Page key={token} token={token} />, document.body);
}

addEventListener("hashchange", show);
show();
