import { SetupError } from "../../domain/errors.ts";
import type { Remote } from "../../domain/remote.ts";
import type { Checks } from "../checks.ts";

const NAME_CHARS = 80;

/** A row in `doctor` for each remote agent. It reads the card, and sends no message. */
export function remoteChecks(agents: readonly { name: string; remote?: Remote }[]): Checks {
  return Object.fromEntries(
    agents.flatMap(({ name, remote }) => (remote ? [[`a2a ${name}`, () => check(remote)]] : [])),
  );
}

async function check(remote: Remote): Promise<string> {
  const { connectTo, faultOf } = await import("./connection.ts");
  const { card, client } = await connectTo(remote, AbortSignal.timeout(remote.timeoutMs)).catch(
    (error: unknown) => {
      throw new SetupError(`It ${faultOf(error)}. Check its card and headers.`);
    },
  );
  const name = JSON.stringify(String(card.name).slice(0, NAME_CHARS));
  const sent = ["the customer's words", ...remote.records].join(", ");
  return `${name} speaks A2A ${client.protocolVersion}. It is sent: ${sent}.`;
}
