import { type Request, type RequestHandler, Router } from "express";
import helmet from "helmet";
import type { Desk } from "../app/desk.ts";
import type { ProviderOptions } from "../app/staff/provider.ts";
import type { Staff } from "../app/staff/staff.ts";
import { parseRequest } from "../domain/request.ts";
import { identify, type Keys } from "./auth.ts";
import { fileBody, jsonBody, rawBody } from "./body.ts";
import { allowOrigins } from "./cors.ts";
import { noSuchRoute, sendErrors } from "./errors.ts";
import type { Feeds } from "./feeds.ts";
import { OperatorAccess, operatorOf, underOwnName } from "./operator-access.ts";
import { pageRoutes } from "./pages.ts";
import { perMinute } from "./rate-limits.ts";
import { methodAndPath, type Route } from "./route.ts";
import type { Lab } from "./routes/lab.ts";
import { routeTable } from "./routes/table.ts";

export interface Access {
  /** Verifies the shop's HS256 customer tokens. Without it, there are only guests. */
  customerTokenSecret?: string;
  /** Opens every operator route, under any name. Without it, only staff accounts do. */
  operatorToken?: string;
  /** The company's OpenID Connect provider, for staff to sign in with. */
  oidc?: ProviderOptions;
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

/** How many reads and offer answers a caller may make for each message that they may send. */
const REQUESTS_PER_MESSAGE = 30;

/** Room for the history that the stock AI SDK client sends with each message: about a megabyte. */
const HISTORY_CHARS = 80_000;

export function deskRoutes(desk: Desk, access: Access, feeds: Feeds): Router {
  const { store, settings } = desk;
  const { messagesPerMinute, messageChars } = settings.limits;
  const demo = desk.demo && Boolean(access.defaultCustomer) && !access.customerTokenSecret;
  const keys: Keys = { ...access, guestKey: store.guestKey, demo };

  const cors = allowOrigins(settings.widget.origins, desk.storefronts.has);
  const identifyCaller: RequestHandler = async (request, response, next) => {
    response.locals.identity = await identify(request, keys);
    next();
  };
  const limitMessages = perMinute(messagesPerMinute, "messages", store.hits);
  const limitRequests = perMinute(messagesPerMinute * REQUESTS_PER_MESSAGE, "requests", store.hits);
  const operators = new OperatorAccess(desk.staff, access.operatorToken);
  const guardsOf = (entry: Route): RequestHandler[] => {
    if (entry.access === "operator") {
      const isStream = entry.gives === "text/event-stream";
      return [
        operators.require(entry.role),
        ...(isStream ? [operators.endWithSession(entry.role)] : []),
      ];
    }
    return {
      open: [],
      storefront: [cors],
      customer: [cors, identifyCaller, entry.isMessage === true ? limitMessages : limitRequests],
    }[entry.access];
  };
  const parsersOf = ({ at, body, takes }: Route): RequestHandler[] => {
    if (body === "file") return [fileBody];
    if (body) return body === "raw" ? [rawBody] : jsonBody(messageChars + HISTORY_CHARS);
    return takes && at.startsWith("POST") ? jsonBody(messageChars) : [];
  };

  const limitByBody = ({ isMessage }: Route): RequestHandler[] =>
    typeof isMessage === "function"
      ? [
          (request, response, next) =>
            isMessage(request.body) ? limitMessages(request, response, next) : next(),
        ]
      : [];

  const router = Router().use(securityHeaders).use("/api", neverCached);
  for (const entry of routeTable(desk, { keys, feeds, lab: access.lab, oidc: access.oidc })) {
    const [method, path] = methodAndPath(entry);
    const guards = guardsOf(entry);
    if (guards.includes(cors)) router.options(path, cors);
    router[method](
      path,
      ...guards,
      ...parsersOf(entry),
      ...limitByBody(entry),
      answerWith(entry, desk.staff),
    );
  }
  // Without the token, a path that does not exist looks like one that does.
  router.use("/api/operator", operators.require("agent"));
  return router.use(pageRoutes(), noSuchRoute, sendErrors(desk.logger));
}

const neverCached: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

function answerWith({ takes, body, gives, handle }: Route, staff: Staff): RequestHandler {
  return async (request, response) => {
    const isPost = request.method === "POST";
    const given = isPost ? request.body : request.query;
    const operator = operatorOf(response, given);
    const parsed = takes && !body ? parseRequest(takes, given) : undefined;
    if (isPost && operator && !operator.account) await staff.noteTokenName(operator.name);
    const answer = await handle({
      input: isPost ? underOwnName(parsed, operator) : parsed,
      id: (name = "id") => idIn(request, name),
      identity: response.locals.identity,
      operator,
      request,
      response,
    });
    if (typeof gives === "string") return;
    // A download is a file that people keep and compare.
    if (response.get("Content-Disposition")) response.send(`${JSON.stringify(answer, null, 2)}\n`);
    else response.json(answer);
  };
}

function idIn({ params }: Request, name: string): string {
  const value = params[name];
  return typeof value === "string" && /^[\w-]{1,128}$/.test(value) ? value : "";
}
