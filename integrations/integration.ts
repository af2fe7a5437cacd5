import type { Logger } from "pino";
import type { z } from "zod";
import type { Clock } from "../domain/clock.ts";
import type { Shop } from "../domain/shop.ts";
import type { Dependencies } from "../outbox/dependencies.ts";
import type { Commit, Plan } from "../outbox/plan.ts";
import type { Sender } from "../outbox/sender.ts";
import type { ShopBook } from "../store/shop-book.ts";

/** All that the desk knows of one service. Load a heavy library inside the method that needs it. */
export interface Integration<Options = unknown, Values = Record<string, unknown>> {
  /** What the start-up banner calls it. */
  title(options: Options): string;

  /** Its environment variables, each optional. Setting any of them calls for all that it `needs`. */
  variables: z.ZodRawShape;
  needs: string[];
  /** What one variable calls for beyond `needs`. */
  alsoNeeds?(name: string): string[];
  /** Those of them that call for nothing, and so may be set while it is not in use. */
  switches?: string[];
  fromVariables(set: Values): Options;

  /** Its row in `doctor`, if that is not its name in the list. */
  checkName?: string;
  /** Only reads. Gives what it found, or throws a `SetupError` that gives the fix. */
  check(options: Options, context: CheckContext): Verdict | Promise<Verdict>;
  /** What lets the desk start, and is probably not meant. */
  warnings?(options: Options): string[];

  /** Gives the customers and orders, and the money too unless `ordersOnly`. A desk has one such. */
  orders?(options: Options, context: ShopContext): OpenShop | Promise<OpenShop>;
  /** Gives the money records and pays refunds, on top of the source of orders if there is one. */
  payments?(options: Options, context: ShopContext): Promise<(orders?: Shop) => Shop>;

  /** What to send for a commit. The sender from `open` then gets each delivery. */
  plan?(options: Options, commit: Commit): Plan | Promise<Plan>;
  /** Whether staff hear of an escalation through it. */
  reachesStaff?(options: Options): boolean;
  /** It sends a guest the code of each `code_sent` event. */
  mailsCodes?: boolean;
  /** Customers write through it, and it says who they are. */
  bringsCustomers?: boolean;
  /** With these options it knows them only by the shop's tokens. */
  needsTokens?(options: Options): boolean;

  /** It takes events at `POST /webhooks/NAME`, which is a 404 while the variable `needs` is unset. */
  webhook?: {
    summary: string;
    needs: string;
    /** It reads the request's `body` itself, which may be of any size, and gets no `rawBody`. */
    streams?: boolean;
  };
  /** It has pages for customers at `/pages/NAME/TOKEN`, by the `page` from `open`. */
  pages?: { summary: string };
  /** Its storefront gets customers' tokens from `GET /sign-in/NAME`, by the `whoIs` from `open`. */
  signIn?: { summary: string };
  /** Ties it to the running desk. */
  open?(options: Options, dependencies: Dependencies): Connection;
}

type Variables<Shape extends z.ZodRawShape, Needed extends string> = {
  [Name in keyof Shape]: Name extends Needed
    ? NonNullable<z.output<Shape[Name]>>
    : z.output<Shape[Name]>;
};

export interface Connection {
  sender?: Sender;
  /** Verifies an event, and resolves once its effect is on disk. */
  receive?(request: WebhookRequest): Promise<void>;
  /** Verifies a request to sign in, and gives the customer's id, or nothing for a guest. */
  whoIs?(query: URLSearchParams): string | undefined;
  /** Whether pages of this origin are the shop's, and so may embed the widget. It never rejects. */
  isStorefront?(origin: string): Promise<boolean>;
  page?(request: PageRequest): Promise<Page>;
  /** Stops bringing messages in, before the desk closes. */
  stop?(): Promise<void>;
}

export interface PageRequest {
  token: string;
  /** Only a POST has one. */
  form?: URLSearchParams;
}

/** A document with no script, the same page again after a form, or a way into the chat. */
export type Page =
  | { status: number; html: string }
  | { reload: true }
  | { redirect: string }
  | { chat: { guestId: string; ticketId: string } };

export interface WebhookRequest {
  /** Exactly as it arrived. */
  rawBody: Buffer;
  body: AsyncIterable<Buffer>;
  header(name: string): string | undefined;
  /** The customer that a token names, if the chat would accept it from them. */
  customerOf(token: string): Promise<string | undefined>;
}

/** Bad options are refused before the store is made. The shop itself waits for the store's book. */
export type OpenShop = (book: ShopBook) => Shop;

export interface ShopContext {
  timeoutMs: number;
  clock: Clock;
  logger?: Logger;
  /** Another integration has the money records. */
  ordersOnly: boolean;
}

export interface CheckContext extends Omit<ShopContext, "clock"> {
  /** A real customer, whose records are then read. */
  customerId?: string;
  /** The source of orders, to read from. */
  orders(): Promise<Shop | undefined>;
}

/** Text alone means that all is well. */
export type Verdict = string | { status: "warning" | "failed" | "skipped"; message: string };

/** Infers the types of the options and of the variables. */
export function defineIntegration<
  Options,
  Shape extends z.ZodRawShape,
  Needed extends keyof Shape & string,
>(
  integration: Integration<Options, Variables<Shape, Needed>> & {
    variables: Shape;
    needs: Needed[];
  },
): Integration<Options> {
  return integration;
}
