import { type Part, partsOf, subjectsOf } from "../../agents/requests.ts";
import { type PlanFile, supervisor } from "../../agents/supervisor.ts";
import type { SectionMatch } from "../../domain/articles.ts";
import { mayMentionRecord } from "../../domain/reference.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import type { Budget } from "../budget.ts";
import { payloadFor } from "../transfer.ts";
import type { Turn } from "../turn.ts";
import { Blackboard } from "./blackboard.ts";
import { runHelper } from "./helper-run.ts";
import { readTools, runWorker, WORKERS_SHARE, workersBudget } from "./workers.ts";

/** The plan's own run ends a little after its workers', so that each of them can say why it stopped. */
const PLAN_UNTIL = WORKERS_SHARE + 0.05;

/** A request for action, which research cannot serve. */
export interface Action {
  to: string;
  payload: TransferPayload;
  covers: string;
}

/** The research on one request: who was briefed, what they found, and what is for other agents. */
export class Plan {
  readonly board: Blackboard;
  readonly actions: Action[] = [];
  readonly #turn: Turn;
  readonly #request: string;
  #pool: Budget | undefined;

  constructor(turn: Turn, request: string) {
    this.board = new Blackboard(turn);
    this.#turn = turn;
    this.#request = request;
  }

  /** Has the supervisor plan, which runs its workers. Returns false if it gave no plan. */
  async bySupervisor(extra: Pick<PlanFile, "missed" | "customerMessages"> = {}): Promise<boolean> {
    const turn = this.#turn;
    const { roster } = turn.parts;
    const tools = readTools(roster);
    const specialists = roster.agents.slice(1);
    const file: PlanFile = {
      request: this.#request,
      refs: turn.ticket.refs.filter((ref) => !ref.startsWith("message:")),
      tools: tools.map(({ name, description }) => ({ name, description })),
      agents: specialists.map(({ name, owns }) => ({
        name,
        handles: owns.map((it) => roster.topics[it]?.about ?? it),
      })),
      ...extra,
    };
    const why = await runHelper(turn, {
      spec: supervisor,
      file,
      budget: turn.budget,
      until: PLAN_UNTIL,
      take: async (submission) => {
        if (submission.kind === "action") {
          const { agent, covers, ...payload } = submission.action;
          if (specialists.some(({ name }) => name === agent))
            this.#handOver({ to: agent, payload, covers });
        } else if (submission.kind === "brief") {
          const allowed = tools
            .map(({ name }) => name)
            .filter((name) => submission.brief.tools.includes(name));
          const brief = this.board.issue({ ...submission.brief, tools: allowed }, "model");
          this.#pool ??= workersBudget(turn);
          if (brief) await runWorker(turn, this.board, brief, this.#pool);
        }
      },
    });
    if (why) turn.note({ type: "fell_back", cause: `the supervisor gave no plan: ${why}` });
    return why === undefined;
  }

  /** Deals with each part without a model: it is quoted an article, handed over, or left open. */
  byRouter(parts: Part[]): void {
    for (const { text: covers } of parts) {
      const { section, action } = this.#judge(covers);
      if (action && !section) {
        this.#handOver(action);
        continue;
      }
      const task = { objective: covers, outputFormat: "", boundaries: "", tools: [], refs: [] };
      const brief = this.board.issue({ ...task, covers }, "router");
      if (brief && section)
        this.board.keep({ briefId: brief.id, claim: section.text, ref: section.ref });
    }
  }

  /** The questions and requests in the message that no brief or action speaks of. */
  missed(): Part[] {
    const { briefs, unbriefed } = this.board;
    const covered = [...briefs, ...this.actions].map(({ covers }) => covers).concat(unbriefed);
    const planned = covered.map((covers) => new Set(subjectsOf(covers)));
    return partsOf(this.#request).filter(({ text, asked }) => {
      const subjects = subjectsOf(text);
      if (
        planned.some((plan) => subjects.filter((it) => plan.has(it)).length * 2 > subjects.length)
      )
        return false;
      const { section, action, isGreeting } = this.#judge(text);
      return !isGreeting && Boolean(asked || section || action);
    });
  }

  #judge(text: string): { section?: SectionMatch; action?: Action; isGreeting: boolean } {
    const turn = this.#turn;
    const { articles, router, roster } = turn.parts;
    const { agent, topic, confident } = router.route(text);
    const section = articles.search(text, turn.language.code).find((match) => match.confident);
    const forOther = confident && agent !== roster.agents[0].name;
    const action = forOther
      ? { to: agent, payload: payloadFor(turn, topic), covers: text }
      : undefined;
    // "Refund ORD-1234" may match the article on refunds, and is still no question about policy.
    const general = !(action && mayMentionRecord(text));
    return { section: general ? section : undefined, action, isGreeting: topic === "greeting" };
  }

  #handOver(action: Action): void {
    const earlier = this.actions.find(({ to }) => to === action.to);
    if (earlier) earlier.covers += ` ${action.covers}`;
    else this.actions.push(action);
  }
}
