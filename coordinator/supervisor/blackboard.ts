import type { BriefInput, FindingsInput } from "../../agents/submissions.ts";
import {
  type Brief,
  FINDING_CHARS,
  type Finding,
  MAX_BRIEFS,
  MAX_FINDINGS,
} from "../../domain/research.ts";
import type { Source } from "../../filters/source.ts";
import { Slipped } from "../interruptions.ts";
import { vet } from "../reply-check/vet.ts";
import { safeText } from "../safe-text.ts";
import type { Turn } from "../turn/turn.ts";
import { whyUnsupported } from "./support.ts";

const FIELD_CHARS = 400;
const BRIEF_REFS = 4;

/** The briefs and checked findings of one piece of research. Each is also appended to the log. */
export class Blackboard {
  readonly briefs: Brief[] = [];
  /** The parts of the request for which there was no brief left. */
  readonly unbriefed: string[] = [];
  readonly #findings: Finding[] = [];
  readonly #turn: Turn;

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  issue(input: BriefInput, by: "model" | "router"): Brief | undefined {
    const short = (text: string): string => safeText(text, FIELD_CHARS);
    if (this.briefs.length >= MAX_BRIEFS) {
      this.unbriefed.push(short(input.covers));
      return undefined;
    }
    const brief: Brief = {
      id: this.#turn.log.newId("brf"),
      covers: short(input.covers),
      objective: short(input.objective),
      outputFormat: short(input.outputFormat),
      tools: input.tools,
      boundaries: short(input.boundaries),
      refs: input.refs.slice(0, BRIEF_REFS).map(short),
    };
    this.briefs.push(brief);
    this.#turn.log.note({ type: "brief_issued", brief, by });
    return brief;
  }

  /** Keeps the findings that come under the worker's own brief, and that their sources bear out. */
  async post(brief: Brief, { briefId, findings }: FindingsInput): Promise<void> {
    for (const { claim, ref } of findings.slice(0, MAX_FINDINGS - this.findingsOf(brief).length)) {
      const source = await this.#read(ref);
      let why: string | undefined;
      if (briefId !== brief.id) why = "it came under a brief that this worker was not given";
      else if (claim.length > FINDING_CHARS) why = `it is longer than ${FINDING_CHARS} characters`;
      else if (!source || source.kind === "message") why = "its reference names no source";
      else why = await this.whyNotSay(claim, [source], true);
      if (why || !source) this.drop(brief, claim, why ?? "");
      else this.keep({ briefId, claim, ref: source.ref });
    }
  }

  keep(finding: Finding): void {
    this.#findings.push(finding);
    this.#turn.log.note({ type: "finding_posted", finding });
  }

  drop({ id }: Brief, claim: string, why: string): void {
    this.#turn.log.note({
      type: "claim_dropped",
      briefId: id,
      claim: safeText(claim, FINDING_CHARS),
      why,
    });
  }

  findingsOf({ id }: Brief): Finding[] {
    return this.#findings.filter(({ briefId }) => briefId === id);
  }

  /** What a brief's findings cite, read afresh: a worker's account of a source is never trusted. */
  async sourcesOf(brief: Brief): Promise<Source[]> {
    const refs = new Set(this.findingsOf(brief).map(({ ref }) => ref));
    return (await Promise.all([...refs].map((ref) => this.#read(ref)))).flatMap((it) => it ?? []);
  }

  async #read(ref: string): Promise<Source | undefined> {
    return this.#turn.mcp.source(ref) ?? this.#turn.records.read(ref);
  }

  /**
   * A text must be borne out by its sources, and pass the checks that every reply passes. A finding
   * keeps to its source's words. A translated answer cannot, and has the second reader instead.
   */
  async whyNotSay(text: string, sources: Source[], isFinding = false): Promise<string | undefined> {
    const turn = this.#turn;
    const translated = !isFinding && isTranslated(turn);
    const sections = sources.filter((it) => it.kind === "article");
    try {
      const unsupported = translated ? undefined : whyUnsupported(text, sources);
      const reader = translated ? "always" : isFinding || unsupported ? "no" : undefined;
      await vet(turn, { text, sections, given: sources, reader });
      return unsupported;
    } catch (error) {
      if (error instanceof Slipped) return `the reply check withheld it (${error.slip.kind})`;
      throw error;
    }
  }
}

/** Whether the customer's language is one that the check by words cannot read. */
export function isTranslated({ languages, log }: Turn): boolean {
  return !languages.some(({ code, reply }) => reply && code === log.ticket.language);
}
