import { type JSX, render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Credentials, forget, recall } from "./credentials.ts";
import { openSession, SessionContext } from "./session.ts";
import { Shell } from "./shell.tsx";
import { SignIn } from "./sign-in.tsx";

function Console(): JSX.Element {
  const [credentials, setCredentials] = useState<Credentials | undefined>(recall);
  const [notice, setNotice] = useState<string>();
  const session = useMemo(() => {
    const signOut = (why?: string): void => {
      forget();
      setNotice(why);
      setCredentials(undefined);
    };
    return credentials && openSession(credentials, signOut);
  }, [credentials]);

  if (!session) return <SignIn notice={notice} onSignedIn={setCredentials} />;
  return (
    <SessionContext.Provider value={session}>
      <Shell />
    </SessionContext.Provider>
  );
}

render(<Console />, document.getElementById("console") ?? document.body);
