import { type JSX, render } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Operator } from "../../domain/staff.ts";
import { type Credentials, forget, recall } from "./credentials.ts";
import { Await } from "./page.tsx";
import { withQuery } from "./route.ts";
import { openSession, SessionContext, useSession } from "./session.ts";
import { Shell } from "./shell.tsx";
import { SignIn } from "./sign-in.tsx";
import { useLive } from "./use-live.ts";

function Console(): JSX.Element {
  const [credentials, setCredentials] = useState<Credentials | undefined>(recall);
  const [notice, setNotice] = useState<string>();
  const session = useMemo(() => {
    let isOver = false;
    const signOut = (why?: string): void => {
      // A late refusal of this session must not end the next one.
      if (isOver) return;
      isOver = true;
      forget();
      setNotice(why);
      setCredentials(undefined);
    };
    return credentials && openSession(credentials, signOut);
  }, [credentials]);

  if (!session) return <SignIn notice={notice} onSignedIn={setCredentials} />;
  return (
    <SessionContext.Provider value={session}>
      <WithRole />
    </SessionContext.Provider>
  );
}

/** An admin may change someone's name or role while they work. */
function WithRole(): JSX.Element {
  const session = useSession();
  const loaded = useLive<Operator>(withQuery("me", { operator: session.operator }), {
    restMs: 2_000,
  });
  const me = loaded.value;
  const current = useMemo(
    () => me && { ...session, me, operator: me.name },
    [session, JSON.stringify(me)],
  );
  if (!current) {
    return (
      <main class="sign-in">
        <Await loaded={loaded}>{() => null}</Await>
      </main>
    );
  }
  return (
    <SessionContext.Provider value={current}>
      <Shell />
    </SessionContext.Provider>
  );
}

render(<Console />, document.getElementById("console") ?? document.body);
