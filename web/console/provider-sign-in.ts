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

export function isBackFromProvider(): boolean {
  return new URLSearchParams(location.search).has("state");
}

/** Takes the provider's answer out of the address, and signs in with it. */
export async function returnFromProvider(): Promise<{ session: StaffSession; stay: boolean }> {
  const query = location.search;
  const left = departure.read();
  departure.write(undefined);
  history.replaceState(null, "", location.pathname + (left?.hash ?? ""));
  if (!left) throw new Error("That sign-in did not begin in this tab. Try again.");
  const { verifier, stay } = left;
  return { session: await createApi().post("api/staff/sign-in/finish", { query, verifier }), stay };
}
