import type { Logger } from "pino";
import { z } from "zod";
import { drillBoardSchema, drillRunSchema } from "../../domain/drill-board.ts";
import { DeskError } from "../../domain/errors.ts";
import { eventSchema } from "../../domain/operator.ts";
import { DrillRuns, type Drills } from "../drill-runs.ts";
import { type Route, route } from "../route.ts";

const recordingSchema = z.object({
  format: z.string(),
  version: z.int(),
  ticketId: z.string(),
  inexact: z.string().optional().describe("How its replay differs, if it does."),
  events: z.array(eventSchema),
});

/** What the console offers of the lab, which the server is handed and does not import. */
export interface Lab extends Drills {
  exportTicket(ticketId: string): Promise<z.infer<typeof recordingSchema>>;
}

function absent(): never {
  throw new DeskError("not_found", "This server was started without the lab.");
}

export function labRoutes(given: Lab | undefined, logger: Logger): Route[] {
  const lab = given ?? { drills: absent, runDrills: absent, exportTicket: absent };
  const runs = new DrillRuns(lab, logger);
  return [
    route({
      at: "GET /api/operator/drills",
      access: "operator",
      role: "lead",
      summary: "The drills, and their last results",
      gives: drillBoardSchema,
      handle: () => runs.board(),
    }),
    route({
      at: "POST /api/operator/drills/run",
      access: "operator",
      role: "lead",
      summary: "Run drills in a sandbox",
      takes: drillRunSchema,
      gives: drillBoardSchema,
      async handle({ input, response }) {
        await runs.start(input.names);
        response.status(202);
        return runs.board();
      },
    }),
    route({
      at: "GET /api/operator/tickets/:id/export",
      access: "operator",
      role: "agent",
      summary: "The ticket as a recording, which is a replay test",
      gives: recordingSchema.loose(),
      async handle({ id, response }) {
        const recording = await lab.exportTicket(id());
        response.attachment(`${id()}.json`);
        return recording;
      },
    }),
  ];
}
