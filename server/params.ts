import type { Request } from "express";

/** An id from the path. One that the desk could not have made matches nothing, and so is a 404. */
export function idParam(request: Request, name: string): string {
  const value = request.params[name];
  return typeof value === "string" && /^[\w-]{1,128}$/.test(value) ? value : "";
}
