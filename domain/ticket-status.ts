export const TICKET_STATUSES = ["open", "awaiting_approval", "with_human", "resolved"] as const;

export type TicketStatus = (typeof TICKET_STATUSES)[number];
