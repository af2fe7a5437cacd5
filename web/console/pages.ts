import { hasRole, type Role } from "../../domain/roles.ts";

/** The sidebar's pages in order, each with the role that its routes ask for. */
const PAGES = {
  queue: "agent",
  approvals: "agent",
  overview: "lead",
  questions: "lead",
  deliveries: "lead",
  drills: "lead",
  audit: "lead",
  staff: "admin",
} satisfies Record<string, Role>;

export type PageName = keyof typeof PAGES;

export function pagesFor(me: { role: Role }): PageName[] {
  return (Object.keys(PAGES) as PageName[]).filter((name) => hasRole(me, PAGES[name]));
}

export function isClosedTo(me: { role: Role }, page: string): boolean {
  return Object.hasOwn(PAGES, page) && !hasRole(me, PAGES[page as PageName]);
}
