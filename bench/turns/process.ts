import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, type ClientRequest, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { SignJWT } from "jose";
import type { Answer } from "../../domain/wire.ts";

export interface Setup {
  name: "desk" | "bare SDK" | "LangGraph swarm";
  folder: string;
  secret: string;
  modelMs?: number;
}

export interface Stats {
  /** Of the last model call. */
  promptChars: number;
  peakMegabytes: number;
}

/** One customer on one ticket. A turn that does not end with an agent's reply is an error. */
export interface Chat {
  say(message: string): Promise<Answer>;
  /** Holds the ticket's feed open, as the chat page does. */
  follow(): ClientRequest;
}

export interface Running {
  chat(): Promise<Chat>;
  stats(): Promise<Stats>;
}

/** Starts a contender on a scratch folder, lends it to `work`, and ends it. */
export async function withContender<T>(
  setup: Omit<Setup, "folder" | "secret">,
  work: (running: Running) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "desk-bench-"));
  const secret = randomUUID();
  const child = fork(new URL("contender.js", import.meta.url), [
    JSON.stringify({ ...setup, folder, secret }),
  ]);
  const exited = once(child, "exit");
  const hear = async <Message>(): Promise<Message> => {
    const died = exited.then(() => Promise.reject(new Error(`${setup.name} exited.`)));
    return (await Promise.race([once(child, "message"), died]))[0];
  };
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 2_000, timeout: 4_000 });
  try {
    const url = await hear<string>();
    const key = await crypto.subtle.importKey(
      "raw",
      Buffer.from(secret),
      { name: "HMAC", hash: "SHA-256" },
      false,
      ["sign"],
    );
    const sign = (): Promise<string> =>
      new SignJWT({ sub: randomUUID() })
        .setProtectedHeader({ alg: "HS256" })
        .setExpirationTime("1h")
        .sign(key);
    return await work({
      chat: async () => chatOn(url, agent, await sign()),
      stats(): Promise<Stats> {
        child.send("stats");
        return hear();
      },
    });
  } finally {
    agent.destroy();
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  }
}

function chatOn(url: string, agent: Agent, token: string): Chat {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  let ticketId: string | undefined;
  return {
    async say(message): Promise<Answer> {
      const sent = request(`${url}/api/chat`, { method: "POST", agent, headers });
      const [response] = await once(sent.end(JSON.stringify({ message, ticketId })), "response");
      const answer = (await json(response)) as Answer;
      if (answer.status !== "open") throw new Error(`A turn went wrong: ${JSON.stringify(answer)}`);
      ticketId = answer.ticketId;
      return answer;
    },
    follow: () =>
      request(`${url}/api/tickets/${ticketId}/events`, { headers, agent: false }, (feed) =>
        feed.resume().on("error", () => {}),
      )
        .on("error", () => {})
        .end(),
  };
}
