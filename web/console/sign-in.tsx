import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_CHARS, MAX_PASSWORD_CHARS } from "../../domain/roles.ts";
import type { SignInWays, StaffSession } from "../../domain/staff.ts";
import { asApiError, createApi } from "../shared/api.ts";
import { useLoad } from "../shared/use-load.ts";
import { type Credentials, remember } from "./credentials.ts";
import { Field, submitting } from "./field.tsx";
import { Await, Title } from "./page.tsx";
import { isBackFromProvider, leaveForProvider, returnFromProvider } from "./provider-sign-in.ts";
import { withQuery } from "./route.ts";
import { operatorApi } from "./session.ts";

const WRONG_TOKEN = "That is not this desk's operator token.";

type Fields = Record<string, string | undefined>;

interface SignInProps {
  /** Why the operator was signed out, if they did not ask to be. */
  notice?: string;
  onSignedIn(credentials: Credentials): void;
}

export function SignIn(props: SignInProps): JSX.Element {
  const ways = useLoad("ways", (signal) =>
    createApi().get<SignInWays>("api/staff/sign-in", signal),
  );
  return (
    <main class="sign-in">
      <Await loaded={ways}>{(value) => <SignInForm {...props} ways={value} />}</Await>
    </main>
  );
}

function SignInForm({ ways, notice, onSignedIn }: SignInProps & { ways: SignInWays }): JSX.Element {
  const hasAccounts = ways.password || ways.provider;
  const [byToken, setByToken] = useState(!hasAccounts);
  const [problem, setProblem] = useState(notice);
  const [busy, setBusy] = useState(false);
  const stay = useRef<HTMLInputElement>(null);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setProblem(undefined);
    setBusy(true);
    await work().catch((thrown: unknown) => setProblem(asApiError(thrown).message));
    setBusy(false);
  }
  function enter(credentials: Credentials, stays = Boolean(stay.current?.checked)): void {
    remember(credentials, stays);
    onSignedIn(credentials);
  }
  useEffect(() => {
    if (!isBackFromProvider()) return;
    void attempt(() =>
      returnFromProvider().then((it) => enter(credentialsOf(it.session), it.stay)),
    );
  }, []);

  const signIn = byToken ? withToken : withPassword;
  const hasFields = byToken || ways.password;
  return (
    <form
      class="card"
      method="post"
      onSubmit={submitting((fields) => void attempt(async () => enter(await signIn(fields))))}
    >
      <div>
        <p class="eyebrow">Handoff Desk</p>
        <Title text="Sign in" />
      </div>
      {byToken ? <TokenFields /> : ways.password && <PasswordFields />}
      <label class="check">
        <input type="checkbox" ref={stay} /> Stay signed in on this device
      </label>
      {problem && (
        <p class="callout" data-tone="bad" role="alert">
          {problem}
        </p>
      )}
      <div class="stack tight">
        {hasFields && (
          <button type="submit" class="button primary" aria-disabled={busy}>
            Sign in
          </button>
        )}
        {ways.provider && !byToken && (
          <button
            type="button"
            class={hasFields ? "button" : "button primary"}
            aria-disabled={busy}
            onClick={() => void attempt(() => leaveForProvider(Boolean(stay.current?.checked)))}
          >
            Use your company account
          </button>
        )}
        {hasAccounts && (
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              setByToken(!byToken);
              setProblem(undefined);
            }}
          >
            {byToken ? "Use your own login" : "Use the operator token"}
          </button>
        )}
      </div>
    </form>
  );
}

function PasswordFields(): JSX.Element {
  return (
    <>
      <Field label="E-mail address" name="email" type="email" autocomplete="username" />
      <Field
        label="Password"
        name="password"
        type="password"
        maxLength={MAX_PASSWORD_CHARS}
        autocomplete="current-password"
        hint="If you have forgotten it, an admin can reset it."
      />
    </>
  );
}

function TokenFields(): JSX.Element {
  return (
    <>
      <Field
        label="Your name"
        name="operator"
        maxLength={MAX_NAME_CHARS}
        autocomplete="username"
        hint="Customers see it, and your actions are recorded under it."
      />
      <Field
        label="Operator token"
        name="token"
        type="password"
        autocomplete="current-password"
        hint="The desk's OPERATOR_TOKEN, or the one that it printed at its start."
      />
    </>
  );
}

async function withPassword({ email, password }: Fields): Promise<Credentials> {
  return credentialsOf(await createApi().post("api/staff/sign-in", { email, password }));
}

async function withToken(fields: Fields): Promise<Credentials> {
  const [token, operator] = [fields.token?.trim() ?? "", fields.operator?.trim()];
  if (!operator) throw new Error("Give the name that customers should see.");
  // A header cannot carry anything else, and the failure would read as a network's.
  if (!/^[!-~]+$/.test(token)) throw new Error(WRONG_TOKEN);
  try {
    await operatorApi(token).get(withQuery("status", { operator }));
  } catch (thrown) {
    throw asApiError(thrown).status === 401 ? new Error(WRONG_TOKEN) : thrown;
  }
  return { token, operator };
}

function credentialsOf({ token, operator }: StaffSession): Credentials {
  return { token, operator: operator.name, isSession: true };
}
