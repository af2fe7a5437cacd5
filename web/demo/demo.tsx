import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ChatConfig, DemoSetup, DemoTrace } from "../../domain/chat-page.ts";
import { Chat } from "../chat/chat.tsx";
import { GUEST } from "../chat/session.ts";
import { useConversation } from "../chat/use-conversation.ts";
import type { Wording } from "../chat/wording.ts";
import { createApi } from "../shared/api.ts";
import { memory } from "../shared/memory.ts";
import { Failure } from "../shared/states.tsx";
import { useLoad } from "../shared/use-load.ts";
import { Graph } from "./graph.tsx";
import { Budget, Transfers } from "./trace.tsx";
import "./demo.css";

interface Props {
  base: string;
  config: ChatConfig;
  words: Wording;
  setup: DemoSetup;
}

type Customer = DemoSetup["customers"][number];

export async function loadDemo(props: Omit<Props, "setup">): Promise<JSX.Element> {
  const setup = await createApi({ base: props.base }).get<DemoSetup>("api/demo");
  return <Demo {...props} setup={setup} />;
}

/** The chat beside what a customer never sees. A narrow screen shows one of the two at a time. */
function Demo(props: Props): JSX.Element {
  const { base, config, setup } = props;
  const picked = memory<string>("sessionStorage", `${base} demo customer`);
  const [id, setId] = useState(() => picked.read() ?? config.defaultCustomer);
  const [inside, setInside] = useState(false);
  const customer = setup.customers.find((it) => it.id === id);
  return (
    <div class="page demo" data-showing={inside ? "inside" : "chat"}>
      <header class="demo-bar" lang="en">
        <p>
          <strong>Handoff Desk</strong> demo
        </p>
        <label>
          <span>Chat as</span>
          <select
            class="field"
            value={customer?.id ?? GUEST}
            onChange={({ currentTarget: { value } }) => {
              picked.write(value);
              setId(value);
            }}
          >
            {setup.customers.map(({ id, name = id }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value={GUEST}>A guest</option>
          </select>
        </label>
        <button
          type="button"
          class="button flip"
          aria-pressed={inside}
          onClick={() => setInside(!inside)}
        >
          Inside
        </button>
        <a class="button" href="console">
          Console
        </a>
      </header>
      <Stage key={id} {...props} customer={customer} />
    </div>
  );
}

function Stage({
  base,
  config,
  words,
  setup,
  customer,
}: Props & { customer?: Customer }): JSX.Element {
  const conversation = useConversation({
    base,
    who: customer ? `customer ${customer.id}` : GUEST,
    credentials: { token: customer?.token },
    guest: !customer,
  });
  const { ticket, activity } = conversation.state;
  const {
    value: trace,
    error,
    reload,
  } = useLoad(ticket?.id ?? "", async (signal) =>
    ticket ? conversation.api.get<DemoTrace>(`api/demo/tickets/${ticket.id}`, signal) : undefined,
  );
  useEffect(reload, [ticket?.lastEventId, activity]);

  const english = words.locale.startsWith("en");
  const suggestions = english && customer ? suggestionsFor(customer) : undefined;
  return (
    <>
      <main>
        <Chat {...{ conversation, config, words, suggestions }} heading="h1" />
      </main>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <aside class="inside" aria-label="Inside the desk" lang="en" tabIndex={0}>
        {error && <Failure message={error.message} onRetry={reload} />}
        <section class="card">
          <h2>Who has the ticket</h2>
          <Graph agents={setup.agents} trace={trace} />
        </section>
        <section class="card">
          <h2>Budget</h2>
          <Budget limits={setup.limits} used={trace?.used} />
        </section>
        <section class="card">
          <h2>Transfers</h2>
          <Transfers transfers={trace?.transfers ?? []} />
        </section>
      </aside>
    </>
  );
}

function suggestionsFor({ id, orders }: Customer): string[] {
  const policy = "What is your return policy?";
  if (id === "cus_demo") {
    return [
      "I want a refund for ORD-3300",
      "Exchange my T-shirt for a large",
      "Change my delivery address",
      "I was charged twice for my smart plug",
      "I'd like to return the robot vacuum",
      "Cancel my subscription",
      policy,
    ];
  }
  const refunds = orders.slice(0, 4).map((order) => `I want a refund for ${order}`);
  return [
    ...(orders.length > 0 ? refunds : ["Cancel my subscription", "I was charged twice"]),
    policy,
  ];
}
