import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../domain/errors.ts";
import { readBody } from "../../domain/read-body.ts";
import { MEGABYTE } from "../../files/text-file.ts";

const TIMEOUT_MS = 30_000;
const MAX_REDIRECTS = 5;
const MAX_WAITS = 3;
const MAX_WAIT_SECONDS = 60;

export interface Fetched {
  /** After any redirects. */
  url: string;
  type: string;
  charset?: string;
  bytes: Buffer;
}

/** The site answered, and the page is not to be had there. Trying again would not change that. */
export class Absent extends Error {}

/** Rejects with the rest of a sentence that begins with the address. */
export type FetchPage = (address: string, maxBytes: number) => Promise<Fetched>;

/** Reads from one origin. No link and no redirect makes it call another. */
export function siteAt(origin: string): FetchPage {
  return async (address, maxBytes) => {
    let url = new URL(address, origin);
    let [redirects, waits] = [0, 0];
    for (;;) {
      if (url.origin !== origin) {
        const where = redirects > 0 ? `redirects to ${url.href}, which is` : "is";
        throw new Absent(`${where} not on ${origin}`);
      }
      const response = await request(url);
      if (response.ok) return read(response, maxBytes);
      await response.body?.cancel();
      const { status, headers } = response;
      const location = headers.get("location");
      if (status < 400 && location && URL.canParse(location, url.href)) {
        if (++redirects > MAX_REDIRECTS) throw new Error(`redirects over ${MAX_REDIRECTS} times`);
        url = new URL(location, url);
      } else if ((status === 429 || status === 503) && ++waits <= MAX_WAITS) {
        const asked = Number(headers.get("retry-after") ?? Number.NaN);
        await sleep(1000 * Math.min(MAX_WAIT_SECONDS, asked >= 0 ? asked : waits));
      } else throw new (status === 404 || status === 410 ? Absent : Error)(`answered ${status}`);
    }
  };
}

function request(url: URL): Promise<Response> {
  return fetch(url, {
    headers: { "User-Agent": "handoff-desk (importing help articles)" },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`gave no answer: ${messageOf(error.cause ?? error)}`);
  });
}

async function read(response: Response, maxBytes: number): Promise<Fetched> {
  const { url, headers } = response;
  const bytes = await readBody(response, maxBytes);
  if (!bytes) throw new Absent(`is larger than ${maxBytes / MEGABYTE} MB`);
  const [type = "", ...parameters] = (headers.get("content-type") ?? "").toLowerCase().split(";");
  const charset = /charset="?([\w-]+)/.exec(parameters.join())?.[1];
  return { url, type: type.trim(), charset, bytes };
}
