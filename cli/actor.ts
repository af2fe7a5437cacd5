/** Who the audit log says ran a command. It is the shell's word, and not proof. */
export function commandLineActor(): string {
  const { SUDO_USER, USER, USERNAME } = process.env;
  const user = SUDO_USER || USER || USERNAME;
  return user ? `${user} (command line)` : "The command line";
}
