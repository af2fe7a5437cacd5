import type { Logger } from "pino";
import { type Clock, MINUTE_MS } from "../../domain/clock.ts";
import { messageOf } from "../../domain/errors.ts";
import { connect, type ShopifyConnection } from "./client.ts";
import { readInstallation } from "./installation.ts";
import { keep } from "./kept.ts";

const KEPT_MS = 10 * MINUTE_MS;
const RETRY_MS = MINUTE_MS / 4;

/**
 * The shop's own domain, as Shopify has it. Any visitor can make the desk wonder about it, so a
 * failure is kept for a while too, with the last answer in its place.
 */
export function watchPrimaryOrigin(
  connection: ShopifyConnection & { clock: Clock },
  logger: Logger,
): () => Promise<string | undefined> {
  const begin = connect(connection);
  let value: string | undefined;
  return keep(connection.clock, async () => {
    try {
      value = (await readInstallation(begin())).storefront;
      return { value, forMs: KEPT_MS };
    } catch (error) {
      logger.warn({ cause: messageOf(error) }, "the shop's domain could not be read");
      return { value, forMs: RETRY_MS };
    }
  }).get;
}
