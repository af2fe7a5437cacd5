import type { Staff } from "../../app/staff/staff.ts";
import { auditPageSchema, auditQuerySchema } from "../../domain/audit.ts";
import { operatorRequestSchema } from "../../domain/operator.ts";
import {
  accountChangeSchema,
  colleaguesSchema,
  issuedAccountSchema,
  newAccountSchema,
  staffAccountSchema,
  staffListSchema,
} from "../../domain/staff.ts";
import { actorOf } from "../operator-access.ts";
import { type Route, route } from "../route.ts";

/** The staff's accounts, and the audit log. */
export function staffRoutes({ accounts, audit }: Staff): Route[] {
  return [
    route({
      at: "GET /api/operator/colleagues",
      access: "operator",
      role: "agent",
      summary: "The staff who can be given a ticket",
      gives: colleaguesSchema,
      async handle() {
        const active = (await accounts.list()).filter(({ disabled }) => !disabled);
        return { colleagues: active.map(({ name, role }) => ({ name, role })) };
      },
    }),
    route({
      at: "GET /api/operator/staff",
      access: "operator",
      role: "admin",
      summary: "Every account",
      gives: staffListSchema,
      handle: async () => ({ accounts: await accounts.list() }),
    }),
    route({
      at: "POST /api/operator/staff",
      access: "operator",
      role: "admin",
      summary: "Add an account",
      takes: newAccountSchema,
      gives: issuedAccountSchema,
      handle: ({ input, operator }) => accounts.add(input, actorOf(operator)),
    }),
    route({
      at: "POST /api/operator/staff/:id",
      access: "operator",
      role: "admin",
      summary: "Change, disable or enable an account",
      takes: accountChangeSchema,
      gives: staffAccountSchema,
      handle: ({ id, input, operator }) => accounts.change(id(), input, actorOf(operator)),
    }),
    route({
      at: "POST /api/operator/staff/:id/password",
      access: "operator",
      role: "admin",
      summary: "Give an account a temporary password, and end its sessions",
      takes: operatorRequestSchema,
      gives: issuedAccountSchema,
      handle: ({ id, operator }) => accounts.resetPassword(id(), actorOf(operator)),
    }),
    route({
      at: "POST /api/operator/staff/:id/sign-out",
      access: "operator",
      role: "admin",
      summary: "End all of an account's sessions",
      takes: operatorRequestSchema,
      gives: staffAccountSchema,
      handle: ({ id, operator }) => accounts.signOut(id(), actorOf(operator)),
    }),
    route({
      at: "GET /api/operator/audit",
      access: "operator",
      role: "lead",
      summary:
        "Who moved money, paused the agents, erased data or changed an account or an article",
      takes: auditQuerySchema,
      gives: auditPageSchema,
      handle: ({ input }) => audit.list(input),
    }),
  ];
}
