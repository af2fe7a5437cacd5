import type { Request, Response } from "express";
import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import type { AttachedFile, IncomingFile } from "../../domain/attachment.ts";
import { attachmentSchema } from "../../domain/wire.ts";
import { type Keys, signGuestToken } from "../auth.ts";
import { limitKey } from "../rate-limits.ts";
import { type Route, route } from "../route.ts";

/** A file goes up on its own, and a message then names it by its id. */
export function attachmentRoutes(files: Desk["files"], keys: Keys): Route[] {
  return [
    route({
      at: "POST /api/attachments",
      access: "customer",
      summary: "Upload a picture or a PDF, for the next message's `attachments`",
      body: "file",
      gives: attachmentSchema.extend({ guestToken: z.string().optional() }),
      async handle({ identity: { caller, isNew }, request }) {
        const attachment = await files.upload(caller, fileIn(request), limitKey(request, caller));
        return {
          ...attachment,
          guestToken: isNew ? await signGuestToken(caller, keys) : undefined,
        };
      },
    }),
    route({
      at: "GET /api/tickets/:id/attachments/:fileId",
      access: "customer",
      summary: "Download a message's file",
      gives: "application/octet-stream",
      handle: async ({ id, identity, response }) =>
        sendFile(response, await files.read(identity.caller, id(), id("fileId"))),
    }),
    route({
      at: "POST /api/operator/tickets/:id/attachments",
      access: "operator",
      role: "agent",
      summary: "Upload a picture or a PDF, for a reply's `attachments`",
      body: "file",
      gives: attachmentSchema,
      handle: ({ id, request }) => files.uploadForStaff(id(), fileIn(request)),
    }),
    route({
      at: "GET /api/operator/tickets/:id/attachments",
      access: "operator",
      role: "agent",
      summary: "The files that the customer has sent, oldest first",
      gives: z.object({ attachments: z.array(attachmentSchema) }),
      handle: async ({ id }) => ({ attachments: await files.fromCustomer(id()) }),
    }),
    route({
      at: "GET /api/operator/tickets/:id/attachments/:fileId",
      access: "operator",
      role: "agent",
      summary: "Download a message's file",
      gives: "application/octet-stream",
      handle: async ({ id, response }) =>
        sendFile(response, await files.readForStaff(id(), id("fileId"))),
    }),
  ];
}

function fileIn({ query: { name }, body = new Uint8Array() }: Request): IncomingFile {
  return { name: typeof name === "string" ? name : undefined, content: body };
}

/** As a download, of the type that its content has. A browser that opens it all the same runs nothing. */
function sendFile(response: Response, { name, type, content }: AttachedFile): void {
  response.attachment(name).set({
    "Content-Type": type,
    "Content-Security-Policy": "default-src 'none'; sandbox",
  });
  response.send(content);
}
