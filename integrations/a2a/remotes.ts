import type { AskRemote } from "../../domain/remote.ts";

/** Reaches remote agents over A2A. The client is loaded when the first of them is asked. */
export function reachRemotes(): AskRemote {
  let loaded: Promise<AskRemote> | undefined;
  return async (...call) => {
    loaded ??= import("./client.ts").then(({ createAsker }) => createAsker());
    return (await loaded)(...call);
  };
}
