import type { AgentCard } from "@a2a-js/sdk";
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { A2AError } from "@a2a-js/sdk/errors";
import { Agent, fetch as send } from "undici";
import type { Remote } from "../../domain/remote.ts";

const ANSWER_BYTES = 1_000_000;

/** These statuses may come with an error of the protocol's own, which the client reads. */
const READ_BY_CLIENT = [400, 404];

const dispatcher = new Agent({ maxResponseSize: ANSWER_BYTES });

/** Its message completes "The agent …". */
class RemoteFault extends Error {}

/** Reads an agent's card, and gives a client for it. It speaks A2A 1.0, and 0.3 to an older agent. */
export async function connectTo(
  remote: Remote,
  signal: AbortSignal,
): Promise<{ card: AgentCard; client: Client }> {
  const options = { legacyCompat: { enabled: true }, fetchImpl: fetchFor(remote) };
  const fetchImpl: typeof fetch = (to, init) => options.fetchImpl(to, { ...init, signal });
  const cardResolver = new DefaultAgentCardResolver({ ...options, fetchImpl });
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  try {
    const card = await cardResolver.resolve(remote.card, "");
    const supportedInterfaces = card.supportedInterfaces.filter(({ url }) => allows(remote, url));
    if (supportedInterfaces.length === 0 && card.supportedInterfaces.length > 0) {
      throw new RemoteFault("has a card that points to a host which is not in its `origins`");
    }
    const factory = new ClientFactory({ transports, cardResolver });
    return { card, client: await factory.createFromAgentCard({ ...card, supportedInterfaces }) };
  } catch (error) {
    if (error instanceof RemoteFault) throw error;
    throw new RemoteFault("has no card there that offers JSON-RPC or HTTP+JSON");
  }
}

/** What went wrong, with no address and none of the server's words: it is stored with the ticket. */
export function faultOf(error: unknown): string {
  if (error instanceof RemoteFault) return error.message;
  if (error instanceof A2AError) return `answered with an error (${error.reason})`;
  return `gave an answer that is not A2A, or is over ${ANSWER_BYTES / 1_000_000} MB`;
}

/** The customer's words and the entry's headers go only where the entry says. */
function allows({ card, origins }: Remote, url: string): boolean {
  // A card may list gRPC too, at a bare host and port.
  if (!URL.canParse(url)) return false;
  return [card, ...origins].some((it) => new URL(it).origin === new URL(url).origin);
}

function fetchFor(remote: Remote): typeof fetch {
  return async (to, init) => {
    const headers = new Headers(init?.headers);
    for (const [name, value] of Object.entries(remote.headers)) headers.set(name, value);
    const request = { ...Object(init), headers: [...headers], redirect: "manual", dispatcher };
    const response = await send(String(to), request).catch((error: unknown) => {
      const { code = "no answer" } = Object(Object(error).cause);
      throw new RemoteFault(`could not be reached (${code})`);
    });
    if (response.ok || READ_BY_CLIENT.includes(response.status)) return response as Response;
    await response.body?.cancel();
    throw new RemoteFault(`answered with HTTP ${response.status}`);
  };
}
