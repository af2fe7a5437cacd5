/** Room for the 25 MB of files that the large providers allow, once they are encoded. */
export const MAIL_BYTES = 35_000_000;

export interface RawMail {
  bytes: Buffer;
  /** It is larger than `MAIL_BYTES`, and this is only its beginning. */
  cutShort?: boolean;
}

/** Reads a request to its end, and keeps no more than the limit. */
export async function rawMailOf(body: AsyncIterable<Buffer>): Promise<RawMail> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    if (size <= MAIL_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return { bytes: Buffer.concat(chunks), cutShort: size > MAIL_BYTES };
}
