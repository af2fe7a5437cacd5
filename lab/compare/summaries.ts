import type { AgentInputItem } from "@openai/agents";
import type { AgentSpec } from "../../agents/roster.ts";
import type { Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import type { Message } from "../../domain/events.ts";
import { buildView, type CaseFile, type Sources } from "../../filters/view.ts";
import { textOf } from "./item-text.ts";
import { consult, reader, rewire, type Step, VIEW_TAIL } from "./rewire.ts";

export const SUMMARY_WORDS = 80;

export const summariser: AgentSpec = reader(
  "summariser",
  `
A ticket is being handed to another agent, which will read your summary and nothing else.
- Write at most ${SUMMARY_WORDS} words of plain text, in the customer's language.
- Say what the customer wants now and why, with the ids, items and quantities that it concerns.`,
);

const BRIEF =
  "A summary stands in for all that came before the ticket was handed to you. A record that it " +
  "names is not in the case file: read it with read_reference.";

interface Summary {
  transferId: string;
  /** It takes the place of this message, and of all before it. */
  message: Message;
  /** The records that a reference would have passed, less those that the receiver has since read. */
  unread: Set<string>;
}

/** Handoffs in which a model's summary is all that the receiver gets of the ticket so far. */
export function summaryTeam(setup: DeskSetup): Team {
  let summary: Summary | undefined;
  return rewire(setup, async (step) => {
    const { run, view, traffic, ask } = step;
    const transferId = run.sources.ticket.handover?.transfer.transferId;
    if (!transferId) return ask([...view, ...traffic]);

    if (summary?.transferId !== transferId) summary = await summarise(step, transferId);
    const read = JSON.stringify(traffic);
    for (const ref of summary.unread) if (read.includes(ref)) summary.unread.delete(ref);
    return ask([...retell(run.sources, summary), ...traffic]);
  });
}

/** It is written from the sources and never from an earlier summary, so losses do not pile up. */
async function summarise(step: Step, transferId: string): Promise<Summary> {
  const { message, records } = step.run.sources;
  const brief = `Summarise for the ${step.spec.name} agent. The case file follows, and then the latest message.`;
  const text = await consult(step, summariser, brief);
  return {
    transferId,
    message: { ...message, text },
    unread: new Set(records.map(({ ref }) => ref)),
  };
}

function retell(sources: Sources, { message, unread }: Summary): AgentInputItem[] {
  const { items } = buildView(
    sources.message.number === message.number
      ? { ...sources, message, history: [], records: [], discussed: [], offers: [] }
      : {
          ...sources,
          history: [message, ...sources.history.filter(({ number }) => number > message.number)],
          records: sources.records.filter(({ ref }) => !unread.has(ref)),
        },
  );
  const file = items.at(-VIEW_TAIL);
  const {
    transfer,
    notFound: _,
    ...rest
  }: CaseFile = JSON.parse(file ? textOf(file) : "").caseFile;
  const caseFile: CaseFile = {
    ...rest,
    fromDesk: [...rest.fromDesk, BRIEF],
    transfer: transfer && { ...transfer, decide: "What the summary asks for." },
    // Without this, an agent takes a record that is not in its case file for one that does not exist.
    unread: ["the records that the summary names"],
  };
  return items.with(-VIEW_TAIL, { role: "user", content: JSON.stringify({ caseFile }) });
}
