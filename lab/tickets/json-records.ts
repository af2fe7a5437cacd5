import { isObject } from "../../shop/shop-fields.ts";
import { type Fields, objectsOf } from "./fields.ts";
import { type JsonValue, readJsonValues } from "./json-values.ts";
import type { TextFile } from "./lines.ts";

/** The fields under which APIs and exports put their records. */
const WRAPPERS = [
  ["tickets", "ticket", "helpdesk_ticket", "results", "data", "items", "records"],
  ["comments", "conversations", "conversation", "users", "contacts"],
].flat();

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
  | { shape: Shape; fields: Fields; line: number; wrapper?: Fields }
  | { shape: "problem"; message: string; line: number };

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
    for (const { value, line, wrapper } of unwrap(item)) {
      const fields = isObject(value) ? value : {};
      const shape = shapeOf(fields, format);
      if (shape) yield { shape, fields, line, wrapper };
      else yield { shape: "problem", message: "not a ticket: it has no messages", line };
    }
  }
}

function* unwrap({ value, line, lines }: Extract<JsonValue, { value: unknown }>): Iterable<{
  value: unknown;
  line: number;
  wrapper?: Fields;
}> {
  const isPage = isObject(value) && !("id" in value || "messages" in value || "format" in value);
  const wrapper = isPage ? value : undefined;
  const keys = WRAPPERS.filter((key) => wrapper?.[key] && typeof wrapper[key] === "object");
  const lists = keys.length > 0 ? keys.map((key) => [key, wrapper?.[key]]) : [["", value]];
  for (const [key, list] of lists) {
    const prefix = key ? `${key}/` : "";
    const items = Array.isArray(list) ? list.entries() : [[undefined, list] as const];
    for (const [index, item] of items) {
      const path = index === undefined ? String(key) : `${prefix}${index}`;
      const record = isObject(item) ? (item.helpdesk_ticket ?? item.ticket) : undefined;
      const isWrapped = isObject(record) && Object.keys(item).length === 1;
      yield { value: isWrapped ? record : item, line: lines?.get(path) ?? line, wrapper };
    }
  }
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
