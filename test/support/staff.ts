import { client } from "./http.ts";

export const emailOf = (name) => `${name.toLowerCase().replace(/\W+/g, ".")}@staff.example`;

/**
 * Signs a named operator in on a `testServer`, and gives a client with their `token` and `account`.
 * The account is made at the first call, with no password, since hashing one is slow.
 */
export async function signedIn({ desk, url }, name, role = "agent") {
  const { accounts, sessions } = desk.staff;
  const email = emailOf(name);
  const known = (await accounts.list()).some((account) => account.email === email);
  if (!known) await accounts.add({ email, name, role, withPassword: false }, "Test");
  const { token, operator } = await sessions.open((tables) => tables.find("email", email));
  return { ...client(url, token), token, account: operator.account };
}
