import type { StaffSession } from "../../domain/staff.ts";
import { createApi } from "../shared/api.ts";
import { memory } from "../shared/memory.ts";

/** What the tab must know when the provider sends it back. */
interface Departure {
  verifier: string;
  stay: boolean;
  hash: string;
}

const departure = memory<Departure>("sessionStorage", `${new URL(".", location.href)} sign-in`);

export async function leaveForProvider(stay: boolean): Promise<void> {
  const { url, verifier } = await createApi().post<{ url: string; verifier: string }>(
    "api/staff/sign-in/start",
  );
  departure.write({ verifier, stay, hash: location.hash });
  location.assign(url);
}

/** Undefined unless the provider has just sent the tab back. Its answer is taken out of the address. */
export function returnFromProvider():
  | Promise<{ session: StaffSession; stay: boolean }>
  | undefined {
  const query = location.search;
  if (!new URLSearchParams(query).has("state")) return undefined;
  const left = departure.read();
  departure.write(undefined);
  history.replaceState(null, "", location.pathname + (left?.hash ?? ""));
  if (!left) return Promise.reject(new Error("That sign-in did not begin in this tab. Try again."));
  return createApi()
    .post<StaffSession>("api/staff/sign-in/finish", { query, verifier: left.verifier })
    .then((session) => ({ session, stay: left.stay }));
}
