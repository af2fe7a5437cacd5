import type { JSX } from "preact";
import { MAX_NAME_CHARS, ROLES } from "../../../domain/roles.ts";
import type { IssuedAccount, SignInWays, StaffAccount } from "../../../domain/staff.ts";
import { useLoad } from "../../shared/use-load.ts";
import { Dialog } from "../dialog.tsx";
import { Field, submitting } from "../field.tsx";
import { inWords } from "../labels.ts";
import { Problem } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { ROLE_POWERS } from "./roles.ts";

interface AccountFormProps {
  /** Without one, the form adds an account. */
  account?: StaffAccount;
  onIssued(issued: IssuedAccount): void;
  onClose(): void;
}

export function AccountForm({ account, onIssued, onClose }: AccountFormProps): JSX.Element {
  const { act, api } = useSession();
  const { run, busy, error } = useAction();
  const ways = useLoad("ways", (signal) => api.get<SignInWays>("../staff/sign-in", signal)).value;
  const submit = submitting(({ name, email, role, withoutPassword }) =>
    run(async () => {
      if (account) {
        // Only what was edited, so that a colleague's change to the rest is not undone.
        const edited = Object.entries({ name, email, role }).filter(
          ([field, value]) => value !== account[field as keyof StaffAccount],
        );
        await act(`staff/${account.id}`, Object.fromEntries(edited));
        onClose();
        return "The account is saved.";
      }
      const request = { name, email, role, withPassword: !withoutPassword };
      const issued = await act<IssuedAccount>("staff", request);
      onClose();
      onIssued(issued);
      return `${issued.account.name} has an account.`;
    }),
  );
  return (
    <Dialog title={account ? `Edit ${account.name}` : "Add an account"} onClose={onClose}>
      <form class="stack" method="post" onSubmit={submit}>
        <Field
          label="Name"
          name="name"
          defaultValue={account?.name}
          maxLength={MAX_NAME_CHARS}
          autocomplete="off"
          hint="Customers see it, and their actions are recorded under it."
        />
        <Field
          label="E-mail address"
          name="email"
          type="email"
          defaultValue={account?.email}
          autocomplete="off"
        />
        <fieldset class="choices">
          <legend>Role</legend>
          {ROLES.map((role) => (
            <label key={role}>
              <input
                type="radio"
                name="role"
                value={role}
                defaultChecked={role === (account?.role ?? "agent")}
              />
              <span>
                {inWords(role)} <small class="line">{ROLE_POWERS[role]}</small>
              </span>
            </label>
          ))}
        </fieldset>
        {!account && ways?.provider && (
          <div class="choices">
            <label>
              <input type="checkbox" name="withoutPassword" defaultChecked /> They sign in only with
              their company account
            </label>
          </div>
        )}
        <Problem error={error} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-disabled={busy}>
            {account ? "Save" : "Add"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
