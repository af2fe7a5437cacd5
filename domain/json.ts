import { DeskError } from "./errors.ts";

/** Text that is not JSON stays text. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The body of a webhook's request. */
export function parseEventJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DeskError("invalid_json", "The event is not JSON.");
  }
}
