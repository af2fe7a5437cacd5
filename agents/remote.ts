import type { RemoteAgents } from "../domain/remote.ts";
import { addAgent, findAgent, type Roster } from "./roster.ts";

/** The roster with the settings' remote agents, unless it has them already. */
export function withRemoteAgents(roster: Roster, agents: RemoteAgents): Roster {
  return Object.entries(agents)
    .filter(([name]) => !findAgent(roster, name)?.remote)
    .reduce((team, [name, entry]) => addAgent(team, { name, ...entry }), roster);
}
