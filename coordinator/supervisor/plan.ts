import { type Part, partsOf, subjectsOf } from "../../agents/requests.ts";
import type { Roster } from "../../agents/roster.ts";
import { type PlanFile, supervisor } from "../../agents/supervisor.ts";
import type { SectionMatch } from "../../domain/articles.ts";
import { mayMentionRecord, type Reference } from "../../domain/reference.ts";
import { MAX_BRIEFS } from "../../domain/research.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import { runHelper } from "../runs/helper-run.ts";
import { payloadFor } from "../runs/transfer.ts";
import type { Budget } from "../turn/budget.ts";
import type { Turn } from "../turn/turn.ts";
import { Blackboard } from "./blackboard.ts";
import { readTools, runWorker, WORKERS_SHARE, workersBudget, workersTools } from "./workers.ts";

/** The plan's own run ends a little after its workers', so that each of them can say why it stopped. */
const PLAN_UNTIL = WORKERS_SHARE + 0.05;

const EARLIER_MESSAGES = 10;

/** The share of a part's words that a brief must hold. Half would take "express" for "standard". */
const COVERED = 0.7;
const LEAD_WORDS = new Set(subjectsOf("tell explain háblame"));

/** What the router and the articles make of one part. */
interface Judgement {
  section?: SectionMatch;
  action?: ActionRequest;
  isGreeting: boolean;
}

/** A request for action, which research cannot serve. */
export interface ActionRequest {
  to: string;
  payload: TransferPayload;
  /** The parts of the request that it is for. */
  covers: string[];
}

export function planFile(
  roster: Roster,
  request: string,
  refs: Reference[],
  tools = readTools(roster),
): PlanFile {
  return {
    // What is the same for every request comes first, where a provider can cache it.
    tools: tools.map(({ name, description }) => ({ name, description })),
    agents: roster.agents.slice(1).map(({ name, owns }) => ({
      name,
      handles: owns.map((topic) => roster.topics[topic]?.about ?? topic),
    })),
    refs: refs.filter((ref) => !ref.startsWith("message:")),
    request,
  };
}

/** The research on one request: who was briefed, what they found, and what is for other agents. */
export class Plan {
  readonly board: Blackboard;
  readonly actions: ActionRequest[] = [];
  readonly #turn: Turn;
  readonly #request: string;
  #pool: Budget | undefined;

  constructor(turn: Turn, request: string) {
    this.board = new Blackboard(turn);
    this.#turn = turn;
    this.#request = request;
  }

  /** Has the supervisor plan, which runs its workers. Returns false if it gave no plan. */
  async bySupervisor(extra: Pick<PlanFile, "missed"> = {}): Promise<boolean> {
    const turn = this.#turn;
    const { roster } = turn.agents;
    const { refs, guest, unanswered } = turn.log.ticket;
    const conversation = turn.records.conversation
      .filter(({ number }) => turn.briefing || !unanswered.includes(number))
      .slice(-EARLIER_MESSAGES)
      .map(({ type, text }) => ({
        from: type === "message_received" ? ("customer" as const) : ("desk" as const),
        text,
      }));
    const known = { signedIn: !guest, conversation, ...extra };
    const file = { ...planFile(roster, this.#request, refs, workersTools(turn)), ...known };
    if (turn.briefing) file.agents = [];
    const { tools, agents: specialists } = file;
    const why = await runHelper(turn, {
      spec: supervisor,
      file: () => file,
      // A revision is paid for from the workers' share, so that it cannot eat the answer's.
      budget: this.#pool ?? turn.limits.budget,
      until: PLAN_UNTIL,
      // One more than there are workers, so that a request for action never waits for one.
      toolsAtOnce: MAX_BRIEFS + 1,
      take: async (submission) => {
        if (submission.kind === "action") {
          const { agent, covers, ...payload } = submission.action;
          if (specialists.some(({ name }) => name === agent))
            this.#handOver({ to: agent, payload, covers: [covers] });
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
    if (why) turn.log.note({ type: "fell_back", cause: `the supervisor gave no plan: ${why}` });
    return why === undefined;
  }

  /** Deals with each part without a model: it is quoted an article, handed over, or left open. */
  byRouter(parts: Part[]): void {
    for (const part of parts) {
      const covers = part.text;
      const { section, action } = this.#judge(part);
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
    const planned = [...briefs, ...this.actions]
      .flatMap(({ covers }) => covers)
      .concat(unbriefed)
      .map((covers) => new Set(subjectsOf(covers)));
    return partsOf(this.#request).filter((part) => {
      // The "tell me about" of a list is no part of any one question.
      const subjects = subjectsOf(part.text).filter((it) => !LEAD_WORDS.has(it));
      const isIn = (plan: Set<string>): boolean =>
        subjects.filter((it) => plan.has(it)).length >= subjects.length * COVERED;
      if (planned.some(isIn)) return false;
      const { section, action, isGreeting } = this.#judge(part);
      if (part.kind === "remark") return Boolean(action) && mayMentionRecord(part.text);
      return part.kind === "question" ? !isGreeting : Boolean(section || action);
    });
  }

  #judge({ text, kind, listed }: Part): Judgement {
    const turn = this.#turn;
    const { router, roster } = turn.agents;
    const { agent, topic, confident } = router.route(text);
    const section = turn.records.sectionAnswering(listed ?? text, turn.voice.language.code);
    const forOther = confident && agent !== roster.agents[0].name && !turn.briefing;
    const action = forOther
      ? { to: agent, payload: payloadFor(turn, topic), covers: [text] }
      : undefined;
    // "Cancel my subscription" may match the article on that, and is still no question about policy.
    const general = !action || (kind === "question" && !mayMentionRecord(text));
    const isGreeting = confident && topic === "greeting";
    return { section: general ? section : undefined, action, isGreeting };
  }

  #handOver(action: ActionRequest): void {
    const earlier = this.actions.find(({ to }) => to === action.to);
    if (earlier) earlier.covers.push(...action.covers);
    else this.actions.push(action);
  }
}
