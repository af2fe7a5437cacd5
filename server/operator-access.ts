import type { Request, RequestHandler, Response } from "express";
import { isSessionToken } from "../app/staff/sessions.ts";
import type { Staff } from "../app/staff/staff.ts";
import { DeskError } from "../domain/errors.ts";
import { operatorRequestSchema } from "../domain/operator.ts";
import { hasRole, type Role } from "../domain/roles.ts";
import { isSameSecret } from "../domain/same-secret.ts";
import type { Operator } from "../domain/staff.ts";
import { bearerToken } from "./auth.ts";

const STREAM_RECHECK_MS = 2_000;

/** The operator token is an admin with no limit, whose name is whatever the request says. */
const TOKEN_HOLDER: Operator = { name: operatorRequestSchema.parse({}).operator, role: "admin" };

/** Who may call the operator routes: staff with a session, and whoever has the operator token. */
export class OperatorAccess {
  readonly #staff: Staff;
  readonly #operatorToken?: string;

  constructor(staff: Staff, operatorToken?: string) {
    this.#staff = staff;
    this.#operatorToken = operatorToken;
  }

  require(role: Role): RequestHandler {
    return async (request, response, next) => {
      response.locals.operator = await this.#admit(request, role);
      next();
    };
  }

  /** A session may be ended on any instance or from the command line, so a stream keeps asking. */
  endWithSession(role: Role): RequestHandler {
    return (request, response, next) => {
      if (response.closed || !response.locals.operator.account) return next();
      const recheck = (): void => void this.#admit(request, role).catch(() => void response.end());
      const timer = setInterval(recheck, STREAM_RECHECK_MS);
      response.once("close", () => clearInterval(timer));
      next();
    };
  }

  async #admit(request: Request, role: Role): Promise<Operator> {
    const token = bearerToken(request) ?? "";
    if (this.#operatorToken && isSameSecret(token, this.#operatorToken)) return TOKEN_HOLDER;
    if (!isSessionToken(token)) {
      const problem = "Send the operator token, or a session's, as Authorization: Bearer <token>.";
      throw new DeskError("unauthorized", problem);
    }
    const operator = await this.#staff.sessions.whoIs(token);
    if (!operator) throw new DeskError("unauthorized", "Your session has ended. Sign in again.");
    if (hasRole(operator, role)) return operator;
    const who = role === "admin" ? "an admin" : "a lead or an admin";
    throw new DeskError("forbidden", `Only ${who} can do that.`);
  }
}

/** Who is calling an operator route, once `given`, its body or query, has been read. */
export function operatorOf(response: Response, given: unknown): Operator {
  const operator: Operator = response.locals.operator;
  if (operator !== TOKEN_HOLDER) return operator;
  return {
    ...operator,
    name: operatorRequestSchema.safeParse(given).data?.operator ?? operator.name,
  };
}

/** A body's `operator` is the name that goes in the log, so it is always the caller's own. */
export function underOwnName(input: unknown, operator: Operator | undefined): unknown {
  const isNamed = typeof input === "object" && input !== null && "operator" in input;
  return isNamed && operator?.account ? { ...input, operator: operator.name } : input;
}

/** What the audit log calls them. */
export function actorOf({ name, account }: Operator): string {
  return account ? name : `${name} (operator token)`;
}
