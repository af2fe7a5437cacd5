import type { Desk } from "../app/desk.ts";
import type { Lab } from "../server/lab.ts";

export function labFor(_desk: Desk): Lab {
  return {};
}
