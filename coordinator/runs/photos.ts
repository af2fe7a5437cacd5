import type { AgentInputItem, ModelRequest } from "@openai/agents";
import { PHOTO_SCHEME } from "../../filters/files.ts";
import type { StoredFile } from "../../store/attachments.ts";

/** What a photo is taken to cost until the server has counted it. */
export const PHOTO_TOKENS = 1_000;

type Input = ModelRequest["input"];
type Part = Exclude<Extract<AgentInputItem, { role: "user" }>["content"], string>[number];

/** The ids of the photos that a request names. */
export function photosIn(input: Input): string[] {
  if (typeof input === "string") return [];
  return input.flatMap((item) => partsOf(item)?.flatMap((part) => idOf(part) ?? []) ?? []);
}

/** Puts each photo's content in the place of its name. One that is not in `files` is left out. */
export function withPhotos(input: Input, files: StoredFile[]): Input {
  if (typeof input === "string") return input;
  const filled = (part: Part): Part[] => {
    const id = idOf(part);
    if (id === undefined) return [part];
    return files
      .filter((file) => file.id === id)
      .map(({ type, content }) => ({
        ...part,
        image: `data:${type};base64,${content.toString("base64")}`,
      }));
  };
  return input.map((item) => {
    const parts = partsOf(item);
    return parts ? { role: "user", content: parts.flatMap(filled) } : item;
  });
}

function partsOf(item: AgentInputItem): Part[] | undefined {
  return "role" in item && item.role === "user" && Array.isArray(item.content)
    ? item.content
    : undefined;
}

function idOf(part: Part): string | undefined {
  const image = part.type === "input_image" && part.image;
  const isNamed = typeof image === "string" && image.startsWith(PHOTO_SCHEME);
  return isNamed ? image.slice(PHOTO_SCHEME.length) : undefined;
}
