import type { TicketEvent } from "../../../domain/events.ts";
import type { AskRemote, RemoteAgents } from "../../../domain/remote.ts";
import { ofType } from "../../checker/log.ts";
import type { Gate } from "./gate.ts";
import type { Script } from "./script.ts";

const NOWHERE = "https://recorded.invalid";

/** The agents' entries without their addresses and secrets, which a recording must not hold. */
export function withoutCards(agents: RemoteAgents): RemoteAgents {
  return Object.fromEntries(
    Object.entries(agents).map(([name, entry]) => [
      name,
      { ...entry, card: NOWHERE, headers: {}, origins: [] },
    ]),
  );
}

/** Remote agents that give their logged answers, in order. */
export function recordedRemotes(script: Script, gate: Gate): AskRemote {
  const used = new Set<TicketEvent>();
  return async ({ name }, _request, signal) => {
    const { restOfTurn } = script;
    const crash = restOfTurn.findIndex(({ type }) => type === "turn_resumed");
    const logged = ofType(
      restOfTurn.slice(0, crash < 0 ? undefined : crash),
      "remote_answered",
    ).find((it) => it.agent === name && !used.has(it));
    // A takeover or a crash came before the answer did.
    if (!logged) await gate.wait({ kind: "abandoned" }, signal);
    else used.add(logged);
    return logged?.answer ?? { failure: "is not in the recording" };
  };
}
