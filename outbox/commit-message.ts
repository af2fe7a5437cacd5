import type { ReceivedMail } from "../domain/mail.ts";
import type { Caller, ChatRequest } from "../domain/wire.ts";
import type { Dependencies } from "./dependencies.ts";

/** Resolves once a channel's message is on disk. Its turn runs on. */
export function commitMessage(
  { customers, logger }: Pick<Dependencies, "customers" | "logger">,
  caller: Caller,
  request: ChatRequest,
  mail?: ReceivedMail,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let fail = reject;
    const committed = (): void => {
      fail = (err) => logger.error({ err, ticketId: request.ticketId }, "a turn failed");
      resolve();
    };
    customers
      .chat(caller, request, ({ type }) => type === "received" && committed(), mail)
      .catch((error: unknown) => fail(error));
  });
}
