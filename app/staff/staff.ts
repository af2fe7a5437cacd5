import { HOUR_MS } from "../../domain/clock.ts";
import type { StaffSession } from "../../domain/staff.ts";
import { Attempts } from "../../store/attempts.ts";
import { Audit } from "../../store/audit.ts";
import { StaffTables } from "../../store/staff.ts";
import { Accounts, type AccountsUses, isSameName } from "./accounts.ts";
import { PasswordSignIn } from "./password-sign-in.ts";
import type { ProvenPerson } from "./provider.ts";
import { signInProven } from "./provider-sign-in.ts";
import { Sessions, type SessionsUses } from "./sessions.ts";

export interface Staff {
  accounts: Accounts;
  sessions: Sessions;
  passwords: PasswordSignIn;
  audit: Pick<Audit, "list">;
  signInProven(address: string, prove: () => Promise<ProvenPerson>): Promise<StaffSession>;
  /** The operator token may act under any name. If it takes an account's, the audit log says so. */
  noteTokenName(name: string): Promise<void>;
}

export function staffOf(uses: SessionsUses): Staff {
  const sessions = new Sessions(uses);
  return {
    accounts: new Accounts(uses),
    sessions,
    passwords: new PasswordSignIn(uses, sessions),
    audit: new Audit(uses.store.db),
    signInProven: (address, prove) => signInProven({ ...uses, sessions }, address, prove),
    noteTokenName: (name) => noteTokenName(uses, name),
  };
}

async function noteTokenName({ store, clock }: AccountsUses, name: string): Promise<void> {
  const row = (await new StaffTables(store.db).all()).find((it) => isSameName(it.name, name));
  if (!row) return;
  await store.atomically(async (db) => {
    const hourly = { name: `token as ${row.id}`, most: 1, windowMs: HOUR_MS };
    if (!(await new Attempts(db).add(hourly, clock.now()))) return;
    await new Audit(db).add({
      at: clock.now().toISOString(),
      kind: "account",
      actor: "The operator token",
      text: `Acted under the name ${row.name}. For the next hour, that name may be the token's.`,
    });
  });
}
