import { messageOf, SetupError } from "../../domain/errors.ts";
import { callHttp, type HttpAnswer } from "../../outbox/http.ts";
import { type ChatwootOptions, tokenHeaders } from "./options.ts";

/** The first version that signs an agent bot's events. */
const SIGNS_SINCE = "4.13";
/** The first that sends no event to a private address unless it is told to. */
const GUARDS_SINCE = "4.14";

/** Only reads. Resolves with what it found, or throws a `SetupError` that gives the fix. */
export async function checkChatwoot(options: ChatwootOptions): Promise<string> {
  const { url, timeoutMs } = options;
  const get = (path: string, headers?: Record<string, string>): Promise<HttpAnswer> =>
    callHttp({ service: "Chatwoot", url: url + path, headers, timeoutMs }).catch((error) => {
      throw new SetupError(`${messageOf(error)} Check CHATWOOT_URL, and that it is running.`);
    });

  const about = await get("/api");
  const version = /^\d+\.\d+/.exec(String(about.json?.version))?.[0];
  if (!version) {
    throw new SetupError(
      `CHATWOOT_URL answered ${about.status}, and not as Chatwoot. Set it to the address of the ` +
        "dashboard, with no /app after it.",
    );
  }
  if (isBefore(version, SIGNS_SINCE)) {
    throw new SetupError(
      `Chatwoot ${version} does not sign a bot's events. Upgrade to ${SIGNS_SINCE}.`,
    );
  }

  // A bot may read nothing, but is refused in other words than a token that Chatwoot does not know.
  const { ok, status, json } = await get("/api/v1/profile", tokenHeaders(options));
  if (status === 401 && String(json?.error).includes("for bots")) {
    const found = `Chatwoot ${version} knows the token as a bot's. The webhook's secret was not tried.`;
    if (isBefore(version, GUARDS_SINCE)) return found;
    return `${found} To call a desk at a private address, Chatwoot needs SAFE_FETCH_ALLOW_PRIVATE_NETWORK=true.`;
  }
  const problem = ok ? "is a person's token" : `is not accepted (${status})`;
  throw new SetupError(`CHATWOOT_BOT_TOKEN ${problem}. Copy the bot's, from Settings, Bots.`);
}

function isBefore(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}
