import type { AgentInputItem } from "@openai/agents";
import { type Attachment, FILES_MARK, isPhoto } from "../domain/attachment.ts";
import type { Message } from "../domain/events.ts";
import type { Reference } from "../domain/reference.ts";

const PHOTOS_SHOWN = 3;

/** The largest, and the types, that model servers commonly take. */
const SHOWN_BYTES = 3_500_000;
const SHOWN_TYPES = ["image/jpeg", "image/png", "image/webp"];

/** A view names a photo by this and its id. The content is put in only as the model is called. */
export const PHOTO_SCHEME = "attachment:";

/** A file as an agent knows it. Its name is left out: it says little, and may say who they are. */
export interface FileSource {
  message: Reference;
  from: "customer" | "operator";
  kind: "photo" | "pdf" | "refused";
}

export function fileSources(messages: Message[]): FileSource[] {
  return messages.flatMap(({ type, number, attachments = [], refusedFiles = [] }) => {
    const kinds = [
      ...attachments.map((file) => (isPhoto(file) ? "photo" : "pdf")),
      ...refusedFiles.map(() => "refused" as const),
    ];
    const from = type === "message_received" ? "customer" : "operator";
    return kinds.map((kind): FileSource => ({ message: `message:${number}`, from, kind }));
  });
}

export function customerPhotos(messages: Message[]): Attachment[] {
  return messages
    .flatMap((message) => (message.type === "message_received" && message.attachments) || [])
    .filter(isPhoto);
}

/** The latest of them that a model can take. */
export function photosToShow(messages: Message[]): Attachment[] {
  return customerPhotos(messages)
    .filter(({ type, bytes }) => SHOWN_TYPES.includes(type) && bytes <= SHOWN_BYTES)
    .slice(-PHOTOS_SHOWN);
}

export function customerItem(message: Message, shown: Attachment[]): AgentInputItem {
  const text = message.text || FILES_MARK;
  const photos = shown.filter((photo) => message.attachments?.includes(photo));
  if (photos.length === 0) return { role: "user", content: text };
  // At low detail a photo costs about the same, whatever its size.
  const images = photos.map(({ id }) => ({
    type: "input_image" as const,
    image: PHOTO_SCHEME + id,
    detail: "low",
  }));
  return { role: "user", content: [{ type: "input_text", text }, ...images] };
}
