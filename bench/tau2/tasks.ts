import type { Roster } from "../../agents/roster.ts";
import { SetupError } from "../../domain/errors.ts";
import type { Simulation } from "../../lab/simulate/simulation.ts";
import { START } from "../../lab/trial/simulation.ts";
import type { Data, Db, Task, User } from "./data.ts";
import { finalState } from "./final-state.ts";
import { oracleFor } from "./oracle.ts";
import { expectedOf, writesIn } from "./rules.ts";
import { openRetailShop } from "./shop.ts";
import { differences, initialState } from "./state.ts";

/** With `oracle`, which is the team that it plays, only the final records are graded. */
export function simulationOf(task: Task, { db, files }: Data, oracle?: Roster): Simulation {
  const { actions, communicate_info } = task.evaluation_criteria ?? {};
  const user = userOf(task, db);
  const expected = expectedOf(db, user, writesIn(actions ?? []));
  const played = oracle && oracleFor(expected.made, oracle);
  const toTell = played ? [] : (communicate_info ?? []);
  return {
    id: task.id,
    origin: { file: files.tasks },
    customerId: user.user_id,
    wants: partOf(task),
    script: played?.script ?? {
      lines: [task.user_scenario.instructions.reason_for_call],
      agrees: true,
    },
    sandbox: { at: START, openShop: openRetailShop, fault: played?.fault },
    async grade({ trial, evidence, heard }) {
      const { shopBook } = trial.store;
      const account = await openRetailShop(evidence.shop.records, shopBook, trial.clock).account(
        user.user_id,
      );
      const book = await shopBook.entries(user.user_id);
      const { state, strays } = finalState(initialState(db, user), account, book);
      const untold = toTell.filter((fact) => !heard.some((text) => tells(text, fact)));
      return [
        ...differences(expected.state, state),
        ...strays,
        ...untold.map((fact) => `no reply says "${fact}"`),
      ];
    },
  };
}

/** As the benchmark does it: in any case, and past the commas in an amount. */
function tells(text: string, fact: string): boolean {
  return text.toLowerCase().replaceAll(",", "").includes(fact.toLowerCase());
}

function partOf({ user_scenario: { persona, instructions } }: Task): string {
  const parts = {
    "Who you are": [persona, instructions.known_info].filter(Boolean).join(" "),
    "What you do not know": instructions.unknown_info,
    "Why you write": instructions.reason_for_call,
    "How you behave": instructions.task_instructions,
  };
  return Object.entries(parts)
    .flatMap(([label, text]) => (text && /\w/.test(text) ? `${label}: ${text}` : []))
    .join("\n");
}

/**
 * A task does not say whom to sign in. It is the user whom it says most about: their records in its
 * writes count first, and then their id, e-mail address, name, orders and zip code anywhere in it.
 */
function userOf(task: Task, db: Db): User {
  const calls = task.evaluation_criteria?.actions ?? [];
  const written = writesIn(calls).map((it) =>
    "user_id" in it ? it.user_id : db.orders[it.order_id]?.user_id,
  );
  const text = JSON.stringify([task.user_scenario, calls]).toLowerCase();
  const named = (...parts: string[]): number =>
    Number(parts.every((it) => text.includes(it.toLowerCase())));
  const scoreOf = ({ user_id, email, name, address, orders }: User): number =>
    100 * Number(written.includes(user_id)) +
    8 * (named(user_id) + named(email)) +
    4 * named(name.first_name, name.last_name) +
    2 * Number(orders.some((id) => named(id.replace("#", "")))) +
    2 * named(name.first_name, address.zip);
  const [best] = Object.values(db.users)
    .map((user) => ({ user, score: scoreOf(user) }))
    .sort((a, b) => b.score - a.score);
  if (best?.score) return best.user;
  throw new SetupError(`Task ${task.id} names no user of db.json, by id, e-mail, name or order.`);
}
