import { Router } from "express";
import helmet from "helmet";
import type { Desk } from "../app/desk.ts";
import { requireOperator } from "./auth.ts";
import { customerRoutes } from "./customer-routes.ts";
import { deliveryRoutes } from "./delivery-routes.ts";
import { noSuchRoute, sendErrors } from "./errors.ts";
import type { Feeds } from "./feeds.ts";
import type { Lab } from "./lab.ts";
import { operationsRoutes } from "./operations-routes.ts";
import { operatorRoutes } from "./operator-routes.ts";
import { pageRoutes } from "./pages.ts";
import { webhookRoutes } from "./webhook-routes.ts";

export interface Access {
  /** Verifies the shop's HS256 customer tokens. Without it, there are only guests. */
  customerTokenSecret?: string;
  /** Without it, the operator routes refuse everyone. */
  operatorToken?: string;
  /** Who a request with no token is, in place of a guest. For a demo only. */
  defaultCustomer?: string;
  /** The drills and the export that the console offers. */
  lab?: Lab;
}

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  // Whether a whole domain is HTTPS-only is for whoever terminates TLS to say.
  strictTransportSecurity: false,
});

export function deskRoutes(desk: Desk, access: Access, feeds: Feeds): Router {
  const { logger, store } = desk.internals;
  const api = Router();
  api.use((_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  api.get("/desk", (_request, response) => {
    const { model, demo, settings } = desk;
    response.json({ shopName: settings.shopName, model, demo });
  });
  api.use(
    "/operator",
    requireOperator(access.operatorToken),
    deliveryRoutes(desk),
    operatorRoutes(desk, feeds, access.lab),
  );
  const demo = desk.demo && Boolean(access.defaultCustomer) && !access.customerTokenSecret;
  api.use(customerRoutes(desk, { ...access, guestKey: store.guestKey, demo }, feeds));

  const router = Router();
  router.use(securityHeaders);
  router.use("/webhooks", webhookRoutes(desk));
  router.use("/api", api);
  router.use(operationsRoutes(desk, requireOperator(access.operatorToken)), pageRoutes());
  router.use(noSuchRoute, sendErrors(logger));
  return router;
}
