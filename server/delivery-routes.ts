import { Router } from "express";
import type { Desk } from "../app/desk.ts";

export function deliveryRoutes(_desk: Desk): Router {
  return Router();
}
