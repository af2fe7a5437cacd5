import { z } from "zod";
import { amount, time } from "./fields.ts";
import { MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS, ROLES } from "./roles.ts";

const role = z.enum(ROLES, `must be one of: ${ROLES.join(", ")}`);

const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: "must be an e-mail address" }));

/** Runs of spaces and invisible characters would let two names look like one. */
const name = z
  .string()
  .overwrite((given) => given.normalize("NFKC").replace(/\s+/gu, " ").trim())
  .min(1, "must not be empty")
  .max(MAX_NAME_CHARS, `must be at most ${MAX_NAME_CHARS} characters`)
  .regex(/^(?:\P{C}|(?<=[^\p{ASCII}])[\u200c\u200d])*$/u, "must have no invisible characters")
  .describe("What customers and the log call them.");

export const newPasswordSchema = z
  .string()
  .min(MIN_PASSWORD_CHARS, `must be at least ${MIN_PASSWORD_CHARS} characters`)
  .max(MAX_PASSWORD_CHARS, `must be at most ${MAX_PASSWORD_CHARS} characters`);

const givenPassword = z.string().max(MAX_PASSWORD_CHARS);

export const passwordSignInSchema = z.object({ email, password: givenPassword });

export const passwordChangeSchema = z.object({
  current: givenPassword,
  password: newPasswordSchema,
});

export const newAccountSchema = z.object({
  email,
  name,
  role: role.default("agent"),
  withPassword: z
    .boolean()
    .default(true)
    .describe("Without one, they sign in only through the OpenID Connect provider."),
});

export const accountChangeSchema = z.object({ email, name, role, disabled: z.boolean() }).partial();

export const staffAccountSchema = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    role,
    disabled: z.boolean(),
    password: z
      .enum(["none", "temporary", "own"])
      .describe("A `temporary` one was made by the desk, and shown to an admin."),
    signedInAt: time.optional(),
  })
  .meta({ id: "StaffAccount" });

export const staffListSchema = z.object({
  accounts: z.array(staffAccountSchema.extend({ sessions: z.int() })),
});

export const issuedAccountSchema = z.object({
  account: staffAccountSchema,
  password: z.string().optional().describe("A temporary password. It is not shown again."),
});

export const colleaguesSchema = z.object({
  colleagues: z.array(z.object({ name: z.string(), role })),
});

export const operatorSchema = z
  .object({
    name: z.string(),
    role,
    limit: z
      .record(z.string(), amount)
      .optional()
      .describe("The most that they may refund or approve, by currency. Absent if there is none."),
    account: staffAccountSchema.optional().describe("Absent with the operator token."),
  })
  .meta({ id: "Operator" });

export const staffSessionSchema = z
  .object({ token: z.string(), expiresAt: time, operator: operatorSchema })
  .meta({ id: "StaffSession" });

export const signInWaysSchema = z.object({
  password: z.boolean().describe("Whether any account has one."),
  provider: z.boolean().describe("Whether there is an OpenID Connect provider."),
});

export const providerStartSchema = z.object({
  url: z.string().describe("Where to send the browser."),
  verifier: z.string().describe("Keep it in the browser, and send it back to finish."),
});

export const providerFinishSchema = z.object({
  query: z.string().max(8_000).describe("The query that the provider sent the browser back with."),
  verifier: z.string().regex(/^[\w-]{43}$/, "must be the one that the start gave"),
});

/** Whoever is signed in. */
export type Operator = z.infer<typeof operatorSchema>;
export type StaffAccount = z.infer<typeof staffAccountSchema>;
export type StaffList = z.infer<typeof staffListSchema>;
export type StaffSession = z.infer<typeof staffSessionSchema>;
export type IssuedAccount = z.infer<typeof issuedAccountSchema>;
export type NewAccount = z.input<typeof newAccountSchema>;
export type AccountChange = z.input<typeof accountChangeSchema>;
export type Colleagues = z.infer<typeof colleaguesSchema>;
export type SignInWays = z.infer<typeof signInWaysSchema>;
