import { DeskError } from "../../domain/errors.ts";
import type { StaffSession } from "../../domain/staff.ts";
import type { StaffRow } from "../../store/staff.ts";
import type { AccountsUses } from "./accounts.ts";
import { addressLimit, limited } from "./attempts.ts";
import type { ProvenPerson } from "./provider.ts";
import type { Sessions } from "./sessions.ts";

/** Signs in whoever `prove` gives, if an admin has made them an account. */
export function signInProven(
  uses: AccountsUses & { sessions: Sessions },
  address: string,
  prove: () => Promise<ProvenPerson>,
): Promise<StaffSession> {
  return limited(uses, [addressLimit(address)], async () => {
    const person = await prove();
    return uses.sessions.open(async (tables) => accountFor(person, await tables.all()));
  });
}

/** An address can pass to someone else, so it finds the account once, and the provider's id after that. */
function accountFor({ issuer, subject, email }: ProvenPerson, rows: StaffRow[]): StaffRow {
  const linked = rows.filter((row) => row.provider_issuer === issuer);
  const known = linked.find((row) => row.provider_subject === subject);
  if (known) return known;
  if (!email) refuse("The provider gave no verified e-mail address for you.");
  const row = rows.find((it) => it.email === email);
  if (!row) refuse(`${email} has no account on this desk. Ask an admin to add one.`);
  if (linked.includes(row)) {
    refuse(
      `The account of ${email} is linked to someone else at the provider. An admin can disable and enable it to unlink it.`,
    );
  }
  return { ...row, provider_issuer: issuer, provider_subject: subject };
}

function refuse(problem: string): never {
  throw new DeskError("unauthorized", problem);
}
