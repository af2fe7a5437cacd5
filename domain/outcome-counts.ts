// The five ways in which a ticket can end. Pages import this, so it imports nothing.

export const OUTCOMES = ["acted", "answered", "handedOver", "unanswered", "unknown"] as const;

export type TicketOutcome = (typeof OUTCOMES)[number];
export type OutcomeCounts = Record<TicketOutcome, number>;

export const OUTCOME_NAMES: Record<TicketOutcome, string> = {
  acted: "Acted",
  answered: "Answered",
  handedOver: "Handed over",
  unanswered: "Unanswered",
  unknown: "Unknown",
};

export function noOutcomes(): OutcomeCounts {
  return { acted: 0, answered: 0, handedOver: 0, unanswered: 0, unknown: 0 };
}

/** The tickets that count as resolved without a person. */
export function resolvedOf({ acted, answered }: OutcomeCounts): number {
  return acted + answered;
}

export function ticketsOf(counts: OutcomeCounts): number {
  return OUTCOMES.reduce((total, outcome) => total + counts[outcome], 0);
}
