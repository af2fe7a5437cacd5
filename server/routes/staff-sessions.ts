import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { z } from "zod";
import { Provider, type ProviderOptions } from "../../app/staff/provider.ts";
import type { Staff } from "../../app/staff/staff.ts";
import { DeskError } from "../../domain/errors.ts";
import {
  type Operator,
  operatorSchema,
  passwordChangeSchema,
  passwordSignInSchema,
  providerFinishSchema,
  providerStartSchema,
  type StaffAccount,
  signInWaysSchema,
  staffSessionSchema,
} from "../../domain/staff.ts";
import { bearerToken } from "../auth.ts";
import { type Route, route } from "../route.ts";

const doneSchema = z.object({ done: z.literal(true) });
const DONE = { done: true } as const;

/** Signing in and out, and one's own account. */
export function staffSessionRoutes(staff: Staff, oidc?: ProviderOptions): Route[] {
  const configured = oidc && new Provider(oidc);
  const provider = (): Provider => {
    if (configured) return configured;
    throw new DeskError("not_found", "This desk has no OpenID Connect provider.");
  };
  return [
    route({
      at: "GET /api/staff/sign-in",
      access: "open",
      summary: "The ways in which staff can sign in",
      gives: signInWaysSchema,
      async handle() {
        const accounts = await staff.accounts.list();
        const password = accounts.some((it) => !it.disabled && it.password !== "none");
        return { password, provider: Boolean(configured) };
      },
    }),
    route({
      at: "POST /api/staff/sign-in",
      access: "open",
      summary: "Sign in with a password",
      takes: passwordSignInSchema,
      gives: staffSessionSchema,
      handle: ({ input, request }) =>
        staff.passwords.signIn(input.email, input.password, addressOf(request)),
    }),
    route({
      at: "POST /api/staff/sign-in/start",
      access: "open",
      summary: "Begin to sign in through the OpenID Connect provider",
      gives: providerStartSchema,
      handle: () => provider().start(),
    }),
    route({
      at: "POST /api/staff/sign-in/finish",
      access: "open",
      summary: "Sign in with the provider's answer",
      takes: providerFinishSchema,
      gives: staffSessionSchema,
      handle: ({ input, request }) =>
        staff.signInProven(addressOf(request), () =>
          provider().finish(input.query, input.verifier),
        ),
    }),
    route({
      at: "GET /api/operator/me",
      access: "operator",
      role: "agent",
      summary: "Who is signed in, with their role and limit",
      gives: operatorSchema,
      handle: ({ operator }) => operator,
    }),
    route({
      at: "POST /api/operator/me/password",
      access: "operator",
      role: "agent",
      summary: "Change one's own password, and end one's other sessions",
      takes: passwordChangeSchema,
      gives: doneSchema,
      async handle({ input, operator, request }) {
        const { email } = requireAccount(operator);
        const token = bearerToken(request) ?? "";
        await staff.passwords.change({ email, token, address: addressOf(request) }, input);
        return DONE;
      },
    }),
    route({
      at: "POST /api/operator/me/sign-out",
      access: "operator",
      role: "agent",
      summary: "End this session",
      gives: doneSchema,
      async handle({ operator, request }) {
        requireAccount(operator);
        await staff.sessions.end(bearerToken(request) ?? "");
        return DONE;
      },
    }),
  ];
}

function requireAccount({ account }: Operator): StaffAccount {
  if (account) return account;
  throw new DeskError("forbidden", "The operator token has no account or session of its own.");
}

function addressOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? "");
}
