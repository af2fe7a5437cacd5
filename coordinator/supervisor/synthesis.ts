import type { AnswerInput } from "../../agents/submissions.ts";
import { type AnswerFile, writer } from "../../agents/supervisor.ts";
import { searchArticles } from "../../agents/tools/look-ups.ts";
import { say } from "../../domain/phrases.ts";
import type { Brief } from "../../domain/research.ts";
import { shopCustomerOf } from "../../domain/ticket.ts";
import type { Source } from "../../filters/source.ts";
import { runHelper } from "../runs/helper-run.ts";
import type { Turn } from "../turn/turn.ts";
import type { Blackboard } from "./blackboard.ts";

/** If the writer has not finished by then, the findings are sent as they are. */
const WRITER_UNTIL = 0.85;
const QUOTED_CHARS = 160;

export interface Synthesis {
  text: string;
  sources: Source[];
  /** It says that some question went unanswered. */
  partial: boolean;
}

/** One paragraph a brief, each checked against its sources, and then what is missing. */
export async function synthesise(
  turn: Turn,
  board: Blackboard,
  request: string,
  { withWriter }: { withWriter: boolean },
): Promise<Synthesis> {
  const answered = board.briefs.filter((brief) => board.findingsOf(brief).length > 0);
  const drafted =
    withWriter && answered.length > 0 ? await draft(turn, board, request, answered) : [];
  const paragraphs: string[] = [];
  const sources: Source[] = [];
  for (const brief of answered) {
    const cited = await board.sourcesOf(brief);
    const written = drafted.find(({ briefId }) => briefId === brief.id)?.text;
    const why = written && (await board.whyNotSay(written, cited));
    if (written && why) board.drop(brief, written, why);
    const findings = board.findingsOf(brief).map(({ claim }) => claim);
    paragraphs.push(written && !why ? written : findings.join(" "));
    sources.push(...cited.filter(({ ref }) => !sources.some((known) => known.ref === ref)));
  }

  const open = board.briefs.filter((brief) => !answered.includes(brief));
  const missing = [...open.map(({ covers }) => covers), ...board.unbriefed].map((question) =>
    // Only the asker's own words are quoted back. A model's account of them has not been checked.
    question && question.length <= QUOTED_CHARS && request.includes(question)
      ? say(turn.voice.language, "unanswered", { question })
      : say(turn.voice.language, "partlyUnanswered"),
  );
  const needsRecords = ({ tools }: Brief): boolean =>
    tools.some((it) => it !== searchArticles.name);
  if (!shopCustomerOf(turn.log.ticket) && !turn.briefing && open.some(needsRecords))
    missing.push(say(turn.voice.language, "signInFirst"));
  const text = [...new Set(paragraphs), [...new Set(missing)].join(" ")]
    .filter(Boolean)
    .join("\n\n");
  return { text, sources, partial: missing.length > 0 };
}

async function draft(
  turn: Turn,
  board: Blackboard,
  request: string,
  briefs: Brief[],
): Promise<AnswerInput["parts"]> {
  const file: AnswerFile = {
    request,
    language: turn.log.ticket.language,
    voice: turn.voice.settings.voice,
    briefs: briefs.map((brief) => ({
      id: brief.id,
      covers: brief.covers,
      findings: board.findingsOf(brief).map(({ claim, ref }) => ({ claim, ref })),
    })),
  };
  let parts: AnswerInput["parts"] = [];
  await runHelper(turn, {
    spec: writer,
    file: () => file,
    budget: turn.limits.budget,
    until: WRITER_UNTIL,
    async take(submission) {
      if (submission.kind === "answer") parts = submission.parts;
    },
  });
  return parts;
}
