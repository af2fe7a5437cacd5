import type { Section } from "../../domain/articles.ts";
import { findMentions, type Reference, referenceTo } from "../../domain/reference.ts";
import { Slipped } from "../interruptions.ts";
import type { Turn } from "../turn/turn.ts";
import { checkReply } from "./reply-check.ts";

/** A model's prose, with the articles that it had read. */
export interface Written {
  text: string;
  sections: Section[];
}

/** Prose that may be sent. */
export interface Vetted extends Written {
  /** The records that it names. */
  mentions: Reference[];
}

/** The check that a model's words must pass to reach the customer. It throws the slip that it finds. */
export async function vet(
  { log, records, agents, languages }: Pick<Turn, "log" | "records" | "agents" | "languages">,
  written: Written,
): Promise<Vetted> {
  const account = await records.accountIfRead();
  const facts = {
    ticket: log.ticket,
    account,
    agents: agents.roster.agents.map(({ name }) => name),
    sections: written.sections,
    offers: await records.offers(),
  };
  const slip = checkReply(written.text, facts, languages);
  if (slip) throw new Slipped(slip);
  return { ...written, mentions: findMentions(account, written.text).map(referenceTo) };
}
