import { Command, Option } from "commander";
import { ROLES } from "../domain/roles.ts";

const actions = (): Promise<typeof import("./staff-actions.ts")> => import("./staff-actions.ts");

const EMAIL = "the address that they sign in with";
const NAME = "what customers and the log call them";
const STDIN = "read the password from standard input, and make no temporary one";

const roleOption = (): Option => new Option("--role <role>", "what they may do").choices(ROLES);

export const staffCommand: Command = new Command("staff")
  .description("manage staff accounts in the database that DATABASE_URL names")
  .exitOverride();

function subcommand(name: string, description: string): Command {
  return staffCommand
    .command(name)
    .description(description)
    .option("--json", "print one JSON value");
}

subcommand("list", "list the accounts").action(async (flags) => (await actions()).list(flags));

subcommand("add", "add an account, and print its temporary password")
  .argument("<email>", EMAIL)
  .requiredOption("--name <name>", NAME)
  .addOption(roleOption().default("agent"))
  .addOption(new Option("--password-stdin", STDIN).conflicts("password"))
  .option("--no-password", "they sign in only through the OpenID Connect provider")
  .action(async (email, flags) => (await actions()).add(email, flags));

subcommand("change", "change an account's role, name or address")
  .argument("<email>", EMAIL)
  .addOption(roleOption())
  .option("--name <name>", NAME)
  .option("--email <email>", "their new address")
  .action(async (email, flags) => (await actions()).change(email, flags));

subcommand("password", "give an account a new password, and end its sessions")
  .argument("<email>", EMAIL)
  .option("--password-stdin", STDIN)
  .action(async (email, flags) => (await actions()).resetPassword(email, flags));

subcommand("sign-out", "end all of an account's sessions")
  .argument("<email>", EMAIL)
  .action(async (email, flags) => (await actions()).signOut(email, flags));

subcommand("disable", "end an account's sessions, and keep it from signing in")
  .argument("<email>", EMAIL)
  .action(async (email, flags) => (await actions()).change(email, { ...flags, disabled: true }));

subcommand("enable", "let a disabled account sign in again")
  .argument("<email>", EMAIL)
  .action(async (email, flags) => (await actions()).change(email, { ...flags, disabled: false }));
