import { openPage } from "./browser.ts";
import { signedIn } from "./staff.ts";

/** The console at `#/route`, in a profile of its own, with that operator signed in. */
export async function consoleOf(server, name, { role, route = "queue", ...options } = {}) {
  const { token } = await signedIn(server, name, role);
  const { url } = server;
  const value = JSON.stringify({ token, operator: name, isSession: true });
  const localStorage = [{ name: `handoff-desk ${url}/ operator`, value }];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  return openPage(`${url}/console#/${route}`, { storageState, ...options });
}
