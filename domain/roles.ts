/** Each may do all that those before it may. */
export const ROLES = ["agent", "lead", "admin"] as const;

export type Role = (typeof ROLES)[number];

export const MIN_PASSWORD_CHARS = 12;
export const MAX_PASSWORD_CHARS = 200;
export const MAX_NAME_CHARS = 60;

export function hasRole({ role }: { role: Role }, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
