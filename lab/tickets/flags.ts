/** What settles a file that could be read in two ways. Each is text, as a command line gives it. */
export interface TicketFlags {
  format?: string;
  encoding?: string;
  delimiter?: string;
  row?: string;
  textColumn?: string;
  idColumn?: string;
  roleColumn?: string;
  dateColumn?: string;
  customerColumn?: string;
  customerRole?: string;
  agentRole?: string;
  dateOrder?: string;
  timeZone?: string;
}

export interface TicketFlag {
  flag: string;
  key: keyof TicketFlags;
  help: string;
  choices?: readonly string[];
}

/** This file imports nothing, so that `--help` loads no reader. */
export const TICKET_FLAGS: readonly TicketFlag[] = [
  {
    flag: "--format <name>",
    key: "format",
    help: "read every file as this format, where its shape does not tell",
    choices: ["tickets", "openai", "zendesk", "intercom", "freshdesk", "csv"],
  },
  {
    flag: "--encoding <name>",
    key: "encoding",
    help: "the files' encoding, if not UTF-8, UTF-16 or Windows-1252",
  },
  {
    flag: "--delimiter <character>",
    key: "delimiter",
    help: 'what separates the cells of a table; "tab" for a tab',
  },
  {
    flag: "--row <kind>",
    key: "row",
    help: "what one row of a table holds",
    choices: ["ticket", "message"],
  },
  { flag: "--text-column <name>", key: "textColumn", help: "the column with the message text" },
  { flag: "--id-column <name>", key: "idColumn", help: "the column with the ticket's id" },
  { flag: "--role-column <name>", key: "roleColumn", help: "the column that says who wrote a row" },
  { flag: "--date-column <name>", key: "dateColumn", help: "the column with the date" },
  {
    flag: "--customer-column <name>",
    key: "customerColumn",
    help: "the column with the customer's id or e-mail address",
  },
  {
    flag: "--customer-role <names>",
    key: "customerRole",
    help: "what the role column calls customers, separated by commas",
  },
  {
    flag: "--agent-role <names>",
    key: "agentRole",
    help: "what the role column calls agents, separated by commas",
  },
  {
    flag: "--date-order <order>",
    key: "dateOrder",
    help: "whether 01/02/2024 is 1 February (dmy) or January 2 (mdy)",
    choices: ["dmy", "mdy", "ymd"],
  },
  {
    flag: "--time-zone <zone>",
    key: "timeZone",
    help: "the zone of times that name none, such as Europe/Madrid; UTC by default",
  },
];
