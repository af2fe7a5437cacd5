import { Audit } from "../../store/audit.ts";
import { Accounts } from "./accounts.ts";
import { Sessions, type SessionsUses } from "./sessions.ts";

export interface Staff {
  accounts: Accounts;
  sessions: Sessions;
  audit: Pick<Audit, "list">;
}

export function staffOf(uses: SessionsUses): Staff {
  const sessions = new Sessions(uses);
  return { accounts: new Accounts(uses), sessions, audit: new Audit(uses.store.db) };
}
