import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { openApiDocument } from "../openapi.ts";
import { type Route, route } from "../route.ts";

/** What a load balancer, a scraper and a client generator ask for. */
export function operationsRoutes(
  { health, settings, model, demo }: Pick<Desk, "health" | "settings" | "model" | "demo">,
  table: () => Route[],
): Route[] {
  let document: ReturnType<typeof openApiDocument> | undefined;
  return [
    route({
      at: "GET /api/desk",
      access: "open",
      summary: "The shop's name, and the model that answers",
      gives: z.object({ shopName: z.string().optional(), model: z.string(), demo: z.boolean() }),
      handle: () => ({ shopName: settings.shopName, model, demo }),
    }),
    route({
      at: "GET /healthz",
      access: "open",
      summary: "Whether the process is up",
      gives: z.object({ status: z.literal("ok") }),
      handle: () => ({ status: "ok" as const }),
    }),
    route({
      at: "GET /readyz",
      access: "open",
      summary: "Whether it can take a message",
      gives: z.object({ status: z.literal("ready") }),
      async handle() {
        await health.requireReady();
        return { status: "ready" as const };
      },
    }),
    route({
      at: "GET /metrics",
      access: "operator",
      role: "lead",
      summary: "Prometheus metrics",
      gives: "text/plain",
      async handle({ response }) {
        response.type("text/plain; version=0.0.4").send(await health.metrics());
      },
    }),
    route({
      at: "GET /openapi.json",
      access: "open",
      summary: "This document",
      gives: z.looseObject({ openapi: z.string(), paths: z.record(z.string(), z.unknown()) }),
      handle: () => (document ??= openApiDocument(table())),
    }),
  ];
}
