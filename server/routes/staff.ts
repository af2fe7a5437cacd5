import type { Staff } from "../../app/staff/staff.ts";
import { colleaguesSchema, operatorSchema } from "../../domain/staff.ts";
import { type Route, route } from "../route.ts";

export function staffRoutes({ accounts }: Staff): Route[] {
  return [
    route({
      at: "GET /api/operator/me",
      access: "operator",
      role: "agent",
      summary: "Who is signed in, with their role and limit",
      gives: operatorSchema,
      handle: ({ operator }) => operator,
    }),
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
  ];
}
