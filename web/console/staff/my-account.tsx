import type { JSX } from "preact";
import { MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS } from "../../../domain/roles.ts";
import { Field, submitting } from "../field.tsx";
import { inWords } from "../labels.ts";
import { Facts, Page, Panel, Problem } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { limitInWords } from "./roles.ts";

export function MyAccount(): JSX.Element {
  const { name, role, limit, account } = useSession().me;
  const facts = {
    Name: name,
    "E-mail": account?.email,
    Role: inWords(role),
    "Refunds and approvals": limitInWords(limit),
    "Signs in with": !account
      ? "The operator token"
      : account.password === "none" && "The company account",
  };
  return (
    <Page title="Your account">
      <div class="stack my-account">
        <Panel title="Details">
          <Facts facts={facts} />
        </Panel>
        {account && account.password !== "none" && <PasswordForm email={account.email} />}
      </div>
    </Page>
  );
}

function PasswordForm({ email }: { email: string }): JSX.Element {
  const { act } = useSession();
  const { run, busy, error } = useAction();
  const submit = submitting(({ current, password, again }, form) =>
    run(async () => {
      if (password !== again) throw new Error("The two new passwords differ.");
      await act("me/password", { current, password });
      form.reset();
      return "Your password is changed, and your other sessions have ended.";
    }),
  );
  const fresh = {
    type: "password",
    autocomplete: "new-password",
    minLength: MIN_PASSWORD_CHARS,
    maxLength: MAX_PASSWORD_CHARS,
  } as const;
  return (
    <Panel title="Password">
      <form class="stack" method="post" onSubmit={submit}>
        {/* It tells a password manager which login this is. */}
        <input hidden readOnly autocomplete="username" value={email} />
        <Field
          label="Current password"
          name="current"
          type="password"
          autocomplete="current-password"
        />
        <Field
          label="New password"
          name="password"
          hint={`At least ${MIN_PASSWORD_CHARS} characters.`}
          {...fresh}
        />
        <Field label="New password again" name="again" {...fresh} />
        <Problem error={error} />
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={busy}>
            Change password
          </button>
        </div>
      </form>
    </Panel>
  );
}
