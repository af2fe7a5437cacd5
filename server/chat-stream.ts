import type { Response } from "express";
import type { Desk } from "../app/desk.ts";
import type { Citation } from "../domain/articles.ts";
import type { ChatChunk } from "../domain/chat-stream.ts";
import type { Answer, Caller, ChatRequest, Progress } from "../domain/wire.ts";

const HEARTBEAT_MS = 15_000;
const TEXT_ID = "reply";

const HEADERS = {
  "Content-Type": "text/event-stream",
  "X-Vercel-AI-UI-Message-Stream": "v1",
  "X-Accel-Buffering": "no",
};

export interface StreamedTurn {
  caller: Caller;
  request: ChatRequest;
  guestToken?: string;
}

/**
 * Writes one turn as an AI SDK UI message stream. Nothing is written until the message is
 * committed, so a refusal is thrown, and leaves as an ordinary error. The caller ends the response.
 */
export async function streamTurn(
  desk: Pick<Desk, "customers" | "logger">,
  turn: StreamedTurn,
  response: Response,
): Promise<Answer | undefined> {
  const write = (text: string): void => {
    if (response.headersSent && !response.writableEnded) response.write(text);
  };
  const send = (chunk: ChatChunk): void => write(`data: ${JSON.stringify(chunk)}\n\n`);
  let transfersSent = 0;
  const report = (progress: Progress): void => {
    if (progress.type === "received") response.writeHead(200, HEADERS);
    if (progress.type === "transfer") transfersSent++;
    send(progressChunk(progress, turn.guestToken));
  };

  const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
  try {
    const answer = await desk.customers.chat(turn.caller, turn.request, report);
    // A repeated message gets its first answer, whose transfers this stream did not see happen.
    for (const data of answer.transfers.slice(transfersSent)) send({ type: "data-transfer", data });
    answerChunks(answer).forEach(send);
    return answer;
  } catch (err) {
    if (!response.headersSent) throw err;
    desk.logger.error({ err }, "a request failed");
    send({ type: "error", errorText: "Your message arrived, but its answer is delayed." });
    return undefined;
  } finally {
    clearInterval(heartbeat);
    write("data: [DONE]\n\n");
  }
}

function progressChunk(progress: Progress, guestToken: string | undefined): ChatChunk {
  switch (progress.type) {
    case "received":
      return { type: "start", messageMetadata: { ticketId: progress.ticketId, guestToken } };
    case "transfer": {
      const { from, to, reason } = progress;
      return { type: "data-transfer", data: { from, to, reason } };
    }
    case "working": {
      const { agent, tool } = progress;
      return { type: "data-progress", data: { agent, tool }, transient: true };
    }
  }
}

function sourceChunk({ ref: sourceId, url, ...cited }: Citation): ChatChunk {
  const title = cited.heading === cited.title ? cited.title : `${cited.title}: ${cited.heading}`;
  return url
    ? { type: "source-url", sourceId, url, title }
    : { type: "source-document", sourceId, mediaType: "text/plain", title };
}

function answerChunks({ reply, citations, offers, agent, status }: Answer): ChatChunk[] {
  return [
    { type: "text-start", id: TEXT_ID },
    { type: "text-delta", id: TEXT_ID, delta: reply },
    { type: "text-end", id: TEXT_ID },
    ...citations.map(sourceChunk),
    ...offers.map((data): ChatChunk => ({ type: "data-offer", id: data.id, data })),
    { type: "finish", finishReason: "stop", messageMetadata: { agent, status } },
  ];
}
