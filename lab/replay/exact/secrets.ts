import type { MessageReceived } from "../../../domain/events.ts";
import type { SecretKind } from "../../../filters/secret-keys.ts";

/** What the log shows in place of each kind of secret, and a made-up one of that kind. */
const DUMMIES: Record<SecretKind, [mark: string, dummy: string]> = {
  card: ["[card number removed]", "4242 4242 4242 4242"],
  security_code: ["[code removed]", "000"],
  password: ["[password removed]", "made-up-1"],
  api_key: ["[key removed]", `sk-${"0".repeat(24)}`],
};

/** A logged message with dummies where its secrets were, so that the desk removes them again. */
export function withSecrets({ text, redacted }: MessageReceived): string {
  return Object.entries(DUMMIES)
    .filter(([kind]) => redacted.includes(kind))
    .reduce((message, [, [mark, dummy]]) => message.replaceAll(mark, dummy), text);
}
