import { basename, dirname } from "node:path";
import express, { type Response, Router } from "express";
import { packagePath } from "../app/paths.ts";

/** The chat at `/`, the console at `/console` and the widget's script, as the build left them. */
export function pageRoutes(): Router {
  const router = Router({ strict: true });
  // The page's addresses are relative, and a trailing slash would send them all astray.
  router.get("/console/", (_request, response) => response.redirect("../console"));
  router.use(express.static(packagePath("dist", "web"), { extensions: ["html"], setHeaders }));
  return router;
}

function setHeaders(response: Response, file: string): void {
  const namedByContent = basename(dirname(file)) === "assets";
  response.set(
    "Cache-Control",
    namedByContent ? "public, max-age=31536000, immutable" : "no-cache",
  );
  if (basename(file) === "widget.js") {
    // The script is public. The allow-list guards the API that it calls.
    response.set({
      "Cross-Origin-Resource-Policy": "cross-origin",
      "Access-Control-Allow-Origin": "*",
    });
  }
}
