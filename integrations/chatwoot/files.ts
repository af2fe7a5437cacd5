import { unescape as unescapeUrl } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { FILE_BYTES, FILES_A_MESSAGE, type IncomingFile } from "../../domain/attachment.ts";
import { readBody } from "../../domain/read-body.ts";

/** Chatwoot waits five seconds for its event to be acknowledged. */
const FETCH_MS = 3_500;

/** The event can overtake the file on its way to Chatwoot's storage. */
const NOT_YET_MS = 500;

/** A file as an event describes it. */
export interface Linked {
  file_type?: string;
  data_url?: string;
  file_size?: number;
}

/** Fetches a message's files, all within one deadline. One that cannot be had comes with the cause. */
export function fetchFiles(chatwootUrl: string, linked: Linked[]): Promise<IncomingFile[]> {
  const { origin } = new URL(chatwootUrl);
  const signal = AbortSignal.timeout(FETCH_MS);
  return Promise.all(
    linked.map(async ({ file_type = "file", data_url = "", file_size = 0 }, index) => {
      const url = URL.canParse(data_url) ? new URL(data_url) : undefined;
      const name = (url && nameIn(url)) || file_type;
      if (file_type !== "image" && file_type !== "file") return { name, cause: "unsupported_type" };
      if (file_size > FILE_BYTES) return { name, cause: "too_large" };
      if (index >= FILES_A_MESSAGE) return { name, cause: "too_many" };
      // Some channels give an address of their own, and so in the end of the sender's choosing.
      if (url?.origin !== origin) return { name, cause: "unavailable" };
      return download(url, signal).then(
        (content): IncomingFile => (content ? { name, content } : { name, cause: "too_large" }),
        (): IncomingFile => ({ name, cause: "unavailable" }),
      );
    }),
  );
}

/** Rails' `redirect` address leads to the storage service, and its `proxy` one serves the file itself. */
async function download(url: URL, signal: AbortSignal): Promise<Buffer | undefined> {
  const served = url.href.replace("/blobs/redirect/", "/blobs/proxy/");
  const get = (): Promise<Response> => fetch(served, { signal, redirect: "error" });
  let response = await get();
  if (response.status === 404) {
    await response.body?.cancel();
    await sleep(NOT_YET_MS);
    response = await get();
  }
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`Chatwoot answered ${response.status}.`);
  }
  return readBody(response, FILE_BYTES);
}

function nameIn({ pathname }: URL): string {
  return unescapeUrl(pathname.slice(pathname.lastIndexOf("/") + 1));
}
