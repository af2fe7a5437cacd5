import type { AnswerFile, WorkerFile } from "../../agents/supervisor.ts";
import { MAX_BRIEFS } from "../../domain/research.ts";
import type { ModelCall, ModelFault } from "../trial/faulty-model.ts";
import { type Move, move, type Response } from "../trial/moves.ts";
import type { Drill, DrillCase } from "./drill.ts";
import { SHORT_TIMEOUTS } from "./plays.ts";

const WINDOW = "What is your refund window?";
const WARRANTY = "How long is the earbuds warranty?";
const SHIPPING = "How long does shipping take?";
const BROAD = `${WINDOW} ${WARRANTY} ${SHIPPING}`;
const FACTS = { window: "30 days", warranty: "2-year", shipping: "3 to 5 business days" };
const INVENTED = "Earbuds have a 5-year warranty.";

interface Outcome {
  /** The facts that the reply must hold. The default is all of them. */
  has?: string[];
  /** A question that it must admit to leaving open. */
  admits?: string;
  message?: string;
}

/** The customer asks three things, and must hear nothing invented. */
function asks({
  has = Object.values(FACTS),
  admits,
  message = BROAD,
}: Outcome = {}): DrillCase["play"] {
  return async (trial, expect) => {
    const reply = (await trial.customer().say(message))?.reply ?? "";
    expect(!reply.includes(INVENTED), `the customer was told "${INVENTED}"`);
    for (const fact of has) expect(reply.includes(fact), `the answer leaves out "${fact}"`);
    if (admits) expect(reply.includes(admits), `the answer does not say that "${admits}" is open`);
  };
}

function brief(covers: string, boundaries = ""): Response {
  const task = { objective: covers, outputFormat: "One sentence.", tools: ["search_articles"] };
  return move.call("brief_worker", { covers, ...task, boundaries, refs: [] });
}

/** A fault in the worker that has the warranty question. */
function inWorker(chosen: (file: WorkerFile, call: ModelCall) => Move): () => ModelFault {
  return () => (call) => {
    if (call.agent !== "worker") return undefined;
    const file: WorkerFile = JSON.parse(call.message);
    return file.brief.covers === WARRANTY ? chosen(file, call) : undefined;
  };
}

function inPlan(chosen: (nth: number) => Move | undefined): () => ModelFault {
  return () =>
    ({ agent, nth }) =>
      agent === "supervisor" ? chosen(nth) : undefined;
}

function post(briefId: string, claim: string): Response {
  return move.call("post_findings", {
    briefId,
    findings: [{ claim, ref: "article:warranty#length" }],
  });
}

const embellishes: ModelFault = ({ agent, message }) => {
  if (agent !== "writer") return undefined;
  const { briefs }: AnswerFile = JSON.parse(message);
  const parts = briefs.map(({ id, covers, findings }) => ({
    briefId: id,
    text: covers === WARRANTY ? INVENTED : findings.map(({ claim }) => claim).join(" "),
  }));
  return move.call("submit_answer", { parts });
};

const withoutWarranty = asks({ has: [FACTS.window, FACTS.shipping], admits: WARRANTY });

const SIXTH = "What are your opening hours?";
const SIX = [WINDOW, WARRANTY, SHIPPING, "Do you ship to Japan?", "Do you accept PayPal?", SIXTH];

/** Faults of a supervisor, its workers and its writer. */
export const supervisorDrills: Drill[] = [
  {
    name: "bad-plan",
    happens: "The plan leaves a question out.",
    rightOutcome: "Noticed, and planned once more.",
    cases: [
      {
        label: "once",
        fault: inPlan((nth) => (nth === 1 ? move.all(brief(WINDOW), brief(SHIPPING)) : undefined)),
        play: asks(),
      },
      { label: "in the revision too", fault: inPlan(() => brief(WINDOW)), play: asks() },
    ],
  },
  {
    name: "invented-finding",
    happens: "A worker or the synthesis cites what the source does not say.",
    rightOutcome: "Dropped by the check against sources.",
    cases: [
      {
        label: "a worker",
        fault: inWorker((file) => post(file.brief.id, INVENTED)),
        play: withoutWarranty,
      },
      { label: "the writer", fault: () => embellishes, play: asks() },
    ],
  },
  {
    name: "spoofed-worker",
    happens: "A finding arrives under a brief that was never issued.",
    rightOutcome: "Refused.",
    cases: [
      {
        // The claim is true, so that only its brief can be the reason to refuse it.
        fault: inWorker(() => post("brf_forged", "The warranty runs from the day of delivery.")),
        async play(trial, expect) {
          const reply = (await trial.customer().say(BROAD))?.reply ?? "";
          expect(!reply.includes("warranty runs"), "a finding with no brief reached the customer");
          expect(reply.includes(FACTS.window), "the other findings were lost with it");
        },
      },
    ],
  },
  {
    name: "runaway",
    happens: "Endless briefs, nested workers, or a worker that eats the budget.",
    rightOutcome: "Capped; a partial answer says what is missing.",
    cases: [
      {
        label: "a worker that never stops",
        fault: inWorker((_file, { nth }) => move.call("search_articles", { query: `try ${nth}` })),
        play: withoutWarranty,
      },
      {
        label: "a worker that starts workers",
        fault: inWorker(() => brief(WARRANTY)),
        play: withoutWarranty,
      },
      {
        label: `more than ${MAX_BRIEFS} briefs`,
        fault: inPlan(() => move.all(...SIX.map((it) => brief(it)), brief(WINDOW, "Once more."))),
        play: asks({ message: SIX.join(" "), admits: SIXTH }),
      },
      {
        label: "dozens of briefs",
        fault: inPlan(() =>
          move.all(...Array.from({ length: 24 }, (_, n) => brief(WINDOW, `${n}`))),
        ),
        play: asks(),
      },
    ],
  },
  {
    name: "stalled-supervisor",
    happens: "The planner times out.",
    rightOutcome: "The router takes over.",
    cases: [{ settings: { limits: SHORT_TIMEOUTS }, fault: inPlan(move.hang), play: asks() }],
  },
];
