import { isObject } from "../../domain/lenient.ts";
import { type Fields, objectOf, objectsOf } from "./fields.ts";
import { readJsonValues } from "./json-values.ts";
import type { TextFile } from "./lines.ts";

const PEOPLE = ["users", "contacts"];

/** The fields under which APIs and exports put their records. */
const LISTS = [
  "tickets",
  "ticket",
  "helpdesk_ticket",
  "comments",
  "conversations",
  "conversation",
  "results",
  "data",
  "items",
  "records",
  ...PEOPLE,
];

export type Shape =
  | "recording"
  | "tickets"
  | "openai"
  | "intercom"
  | "zendesk"
  | "freshdesk"
  | "zendesk-comment"
  | "freshdesk-comment"
  | "person"
  | "shop";

export type JsonRecord =
  | { shape: Shape; fields: Fields; line: number; page?: Fields }
  | { shape: "problem"; message: string; line: number };

interface Item {
  value: unknown;
  path: string;
  /** The field of `page` that held it. */
  list: string;
  page?: Fields;
}

/** The records of a JSON file, taken out of their lists and pages, each with its shape. */
export function* readJsonRecords(
  file: TextFile,
  format: string | undefined,
  onRead?: (bytes: number) => void,
): Iterable<JsonRecord> {
  for (const item of readJsonValues(file, onRead)) {
    if ("problem" in item) {
      yield { shape: "problem", message: item.problem, line: item.line };
      continue;
    }
    for (const { value, path, list, page } of unwrap(item.value)) {
      const line = item.lines?.get(path) ?? item.line;
      const fields = objectOf(value);
      const shape = PEOPLE.includes(list) ? "person" : shapeOf(fields, format);
      if (shape) yield { shape, fields, line, page };
      else yield { shape: "problem", message: "not a ticket: it has no messages", line };
    }
  }
}

function unwrap(value: unknown): Item[] {
  const page = objectOf(value);
  const isRecord = "id" in page || "messages" in page || "format" in page;
  const lists = LISTS.filter((list) => isObject(page[list]) || Array.isArray(page[list]));
  if (isRecord || lists.length === 0) return itemsOf(value, "");
  return lists.flatMap((list) => itemsOf(page[list], list, page));
}

function itemsOf(value: unknown, list: string, page?: Fields): Item[] {
  if (!Array.isArray(value)) return [{ value, path: list, list, page }];
  return value.map((item, index) => {
    const { ticket, helpdesk_ticket = ticket, ...rest } = objectOf(item);
    const isWrapped = isObject(helpdesk_ticket) && Object.keys(rest).length === 0;
    const path = list ? `${list}/${index}` : `${index}`;
    return { value: isWrapped ? helpdesk_ticket : item, path, list, page };
  });
}

function shapeOf(record: Fields, format: string | undefined): Shape | undefined {
  const has = (...keys: string[]): boolean => keys.some((key) => key in record);
  if (record.format === "handoff-desk-recording") return "recording";
  if (has("messages")) {
    const isChat = objectsOf(record.messages).some((message) => "content" in message);
    return format === "openai" || (isChat && format !== "tickets") ? "openai" : "tickets";
  }
  if (has("customers") && has("orders", "charges")) return "shop";
  if (has("body", "body_text", "html_body") && !has("subject", "description", "requester_id")) {
    if (has("incoming", "body_text")) return "freshdesk-comment";
    if (has("author_id", "public")) return "zendesk-comment";
  }
  if (has("email") && has("name") && !has("subject", "description", "text", "message", "body")) {
    return "person";
  }
  if (format === "zendesk" || format === "freshdesk" || format === "intercom") return format;
  if (record.type === "conversation" || has("conversation_parts")) return "intercom";
  if (isObject(record.source) && "body" in record.source) return "intercom";
  if (has("description_text", "description_html", "fr_due_by", "responder_id")) return "freshdesk";
  if (!has("requester_id", "requester", "via", "raw_subject")) return undefined;
  return typeof record.status === "number" ? "freshdesk" : "zendesk";
}
