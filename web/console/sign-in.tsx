import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asApiError } from "../shared/api.ts";
import { type Credentials, remember } from "./credentials.ts";
import { Title } from "./page.tsx";
import { withQuery } from "./route.ts";
import { operatorApi } from "./session.ts";

const WRONG_TOKEN = "That is not this desk's operator token.";

interface SignInProps {
  /** Why the operator was signed out, if they did not ask to be. */
  notice?: string;
  onSignedIn(credentials: Credentials): void;
}

export function SignIn({ notice, onSignedIn }: SignInProps): JSX.Element {
  const [problem, setProblem] = useState(notice);
  const [busy, setBusy] = useState(false);

  async function submit(form: FormData): Promise<void> {
    const token = String(form.get("token")).trim();
    const operator = String(form.get("operator")).trim();
    if (!operator) return setProblem("Give the name that customers should see.");
    // A header cannot carry anything else, and the failure would read as a network's.
    if (!/^[!-~]+$/.test(token)) return setProblem(WRONG_TOKEN);
    setProblem(undefined);
    setBusy(true);
    try {
      await operatorApi(token).get(withQuery("status", { operator }));
      remember({ token, operator }, form.has("stay"));
      onSignedIn({ token, operator });
    } catch (thrown) {
      const error = asApiError(thrown);
      setProblem(error.status === 401 ? WRONG_TOKEN : error.message);
      setBusy(false);
    }
  }

  return (
    <main class="sign-in">
      <form
        class="card"
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(new FormData(event.currentTarget));
        }}
      >
        <div>
          <p class="eyebrow">Handoff Desk</p>
          <Title text="Sign in" />
        </div>
        <div class="labelled">
          <label for="operator">Your name</label>
          <input
            id="operator"
            name="operator"
            class="field"
            required
            maxLength={60}
            autocomplete="username"
            aria-describedby="operator-hint"
          />
          <small id="operator-hint">
            Customers see it, and your actions are recorded under it.
          </small>
        </div>
        <div class="labelled">
          <label for="token">Operator token</label>
          <input
            id="token"
            name="token"
            type="password"
            class="field"
            required
            autocomplete="current-password"
            aria-describedby="token-hint"
          />
          <small id="token-hint">
            The desk's <code>OPERATOR_TOKEN</code>, or the one that it printed at its start.
          </small>
        </div>
        <label class="check">
          <input type="checkbox" name="stay" /> Stay signed in on this device
        </label>
        {problem && (
          <p class="callout" data-tone="bad" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="button primary" aria-disabled={busy}>
          Sign in
        </button>
      </form>
    </main>
  );
}
