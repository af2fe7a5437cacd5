import { Router } from "express";
import type { Desk } from "../app/desk.ts";

export function webhookRoutes(_desk: Desk): Router {
  return Router();
}
