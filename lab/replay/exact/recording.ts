import { z } from "zod";
import { parseSettings } from "../../../app/settings-file.ts";
import type { Section, SectionMatch } from "../../../domain/articles.ts";
import { SetupError } from "../../../domain/errors.ts";
import type { TicketEvent } from "../../../domain/events.ts";
import type { Offer } from "../../../domain/offer.ts";
import { describeProblems } from "../../../domain/problems.ts";
import type { Settings } from "../../../domain/settings.ts";

export const FORMAT = "handoff-desk-recording";
export const VERSION = 1;

/** One ticket, with all that it takes to play it again. Version 1 must stay readable for good. */
export interface Recording {
  format: typeof FORMAT;
  version: typeof VERSION;
  ticketId: string;
  /** Set if the ticket could not be reproduced when it was exported: the first difference. */
  inexact?: string;
  settings: Settings;
  articles: {
    searches: { query: string; language: string; matches: SectionMatch[] }[];
    reads: { ref: string; section?: Section }[];
  };
  /** Each state that the customer's offers on other tickets went through, oldest first. */
  otherOffers: { at: string; offer: Offer }[];
  /** What other tickets had used of the daily cap, whenever this one's refunds were weighed. */
  paidByOthers: { at: string; currency: string; amount: number }[];
  /** The log. It is both the input (messages, model outputs, shop answers, actions) and the result. */
  events: TicketEvent[];
}

const time = z.iso.datetime();

const recordingSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  ticketId: z.string(),
  inexact: z.string().optional(),
  settings: z.looseObject({}),
  articles: z.object({
    searches: z.array(
      z.object({ query: z.string(), language: z.string(), matches: z.array(z.looseObject({})) }),
    ),
    reads: z.array(z.object({ ref: z.string(), section: z.looseObject({}).optional() })),
  }),
  otherOffers: z.array(z.object({ at: time, offer: z.looseObject({ id: z.string() }) })),
  paidByOthers: z.array(z.object({ at: time, currency: z.string(), amount: z.int() })),
  events: z
    .array(z.looseObject({ type: z.string(), seq: z.int(), at: time }))
    .refine(([first]) => first?.type === "ticket_opened", "must begin with ticket_opened"),
});

/** An event's own fields are not checked here: a wrong one shows when the recording is played. */
export function parseRecording(value: unknown): Recording {
  const { version } = Object(value);
  if (typeof version === "number" && version > VERSION) {
    throw new SetupError(
      `This recording is of version ${version}, and this Handoff Desk reads up to ${VERSION}. Upgrade the desk.`,
    );
  }
  const { error } = recordingSchema.safeParse(value);
  if (error) throw new SetupError(`This recording is damaged: ${describeProblems(error)}`);
  const recording = value as Recording;
  return { ...recording, settings: parseSettings(recording.settings, "This recording") };
}

export function formatRecording(recording: Recording): string {
  return `${JSON.stringify(recording, null, 2)}\n`;
}
