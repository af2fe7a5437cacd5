import { DeskError } from "../../domain/errors.ts";
import { ROLES } from "../../domain/roles.ts";
import type { Settings } from "../../domain/settings.ts";
import type { StaffAccount } from "../../domain/staff.ts";
import type { Verdict } from "../../integrations/integration.ts";
import { openDatabase } from "../../store/database.ts";
import { StaffTables } from "../../store/staff.ts";
import type { Environment } from "../environment.ts";
import { accountOf } from "./accounts.ts";
import { Provider, type ProviderOptions } from "./provider.ts";

const ADD_ONE = 'Add the first with: handoff-desk staff add EMAIL --name "NAME" --role admin';

/** What lets the desk start, and would keep its staff from their work or leave it unattributed. */
export function staffWarnings(
  accounts: StaffAccount[],
  { loopback, oidc }: Pick<Environment, "loopback" | "oidc">,
  { staff, refunds }: Pick<Settings, "staff" | "refunds">,
): string[] {
  const active = accounts.filter(({ disabled }) => !disabled);
  if (active.length === 0) {
    const problem = "there are no staff accounts, so all operators share the operator token.";
    return oidc || !loopback ? [`${problem} ${ADD_ONE}`] : [];
  }
  const shutOut = oidc ? [] : active.filter(({ password }) => password === "none");
  const gaps = ROLES.filter((role) => active.some((it) => it.role === role)).flatMap((role) => {
    const limit = staff.limits[role];
    if (limit === "unlimited") return [];
    const missing = Object.keys(refunds.approvalAbove).filter((currency) => !(currency in limit));
    return missing.length > 0 ? { role, missing } : [];
  });
  return [
    ...shutOut.map(
      ({ name, email }) =>
        `the account of ${name} has no password. Set OIDC_ISSUER, or run: handoff-desk staff password ${email}`,
    ),
    ...gaps.map(
      ({ role, missing }) =>
        `the role ${role} can refund and approve nothing in ${missing.join(", ")}. Set staff.limits.${role}.`,
    ),
  ];
}

export async function checkStaff(environment: Environment, settings: Settings): Promise<Verdict> {
  const accounts = await readAccounts(environment.databaseUrl);
  const warnings = staffWarnings(accounts, environment, settings);
  if (warnings.length > 0) {
    const sentences = warnings.map((text) => text.replace(/^./, (first) => first.toUpperCase()));
    return { status: "warning", message: sentences.join("\n") };
  }
  const active = accounts.filter(({ disabled }) => !disabled);
  if (active.length === 0) return "There are no accounts, so operators use the operator token.";
  const counts = ROLES.map((role) => `${role} ${active.filter((it) => it.role === role).length}`);
  return `Accounts by role: ${counts.join(", ")}.`;
}

export async function checkProvider(options: ProviderOptions): Promise<Verdict> {
  const provider = new Provider(options);
  await provider.start();
  return `${options.issuer} answers. It must allow the redirect address ${provider.redirectUri}.`;
}

/** A database that is not made or upgraded yet has none, and the store's own check reports any fault. */
async function readAccounts(url: string): Promise<StaffAccount[]> {
  const db = await openDatabase(url, "read").catch((error: unknown) => {
    if (!(error instanceof DeskError)) throw error;
  });
  if (!db) return [];
  try {
    return (await new StaffTables(db).all()).map(accountOf);
  } finally {
    await db.destroy();
  }
}
