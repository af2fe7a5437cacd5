import type { Articles } from "../../domain/articles.ts";
import { linksIn } from "../../domain/links.ts";
import type { MessagePart } from "../messages/send.ts";

/** The fields of the shop's records that hold an address. Others may hold what a customer typed. */
const LINK_FIELDS = ["url", "trackingUrl"];

/**
 * Marks the addresses in a reply that the shop's records or the cited articles hold, letter for
 * letter. One that a customer wrote, and an agent repeats, stays text.
 */
export function withShopLinks(
  part: MessagePart,
  shopAnswers: unknown[],
  articles: Pick<Articles, "read">,
): MessagePart {
  const written = linksIn(part.text);
  if (written.length === 0) return part;
  const cited = (part.citations ?? []).map(({ ref }) => articles.read(ref));
  const known = new Set([
    ...addressesIn([shopAnswers, cited]),
    ...cited.flatMap((section) => linksIn(section?.text ?? "")),
  ]);
  const links = [...new Set(written)].filter((link) => known.has(link));
  return links.length > 0 ? { ...part, links } : part;
}

function addressesIn(value: unknown): string[] {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([name, field]) =>
    typeof field === "string" && LINK_FIELDS.includes(name) ? field : addressesIn(field),
  );
}
