import { z } from "zod";
import type { Account, Shop, ShopWrite } from "./shop.ts";

const TEXT_CHARS = 2_000;
const TERMS_CHARS = 16_000;

const text = z.string().trim().min(1).max(TEXT_CHARS);
const refusal = z.object({ refused: text });

export const customQuoteSchema = z.union([
  refusal,
  z.object({
    subject: z.string().min(1).max(160),
    terms: z
      .unknown()
      .transform((terms) => JSON.stringify(terms ?? null))
      .refine((json) => json.length <= TERMS_CHARS, `must be ${TERMS_CHARS} characters at most`)
      .transform((json): unknown => JSON.parse(json)),
    text,
    needsApproval: z.boolean().optional(),
  }),
]);

export const customResultSchema = z.union([refusal, z.object({ text })]);

export type CustomQuote = z.infer<typeof customQuoteSchema>;
export type CustomResult = z.infer<typeof customResultSchema>;

export interface CustomRequest {
  action: string;
  input: Record<string, unknown>;
  ticketId: string;
  customerId: string;
  account: Account;
}

export interface CustomWrite extends ShopWrite {
  action: string;
  terms: unknown;
}

/** The actions that a shop has added with `defineAction`, each reached by its name. */
export interface CustomActions {
  quoteAction(request: CustomRequest): Promise<CustomQuote>;
  performAction(write: CustomWrite): Promise<CustomResult>;
  lookUpAction(write: CustomWrite): Promise<CustomResult | undefined>;
}

/** All that the desk calls to read or change the shop. Every call is timed, checked and logged. */
export type BackEnd = Required<Shop> & CustomActions;

export type Call = keyof BackEnd;

const WRITES: Record<Call, boolean> = {
  account: false,
  refund: true,
  findRefund: false,
  cancelOrder: true,
  cancelSubscription: true,
  change: true,
  findChange: false,
  searchProducts: false,
  findVariants: false,
  findOrder: false,
  findBuyer: false,
  quoteAction: false,
  performAction: true,
  lookUpAction: false,
};

export function isWrite(call: Call): boolean {
  return WRITES[call];
}

/** A back end whose calls all go to `answer`, which must give each the result that its type names. */
export function backEndFrom(answer: (call: Call, input: unknown) => Promise<unknown>): BackEnd {
  const calls = Object.keys(WRITES) as Call[];
  const methods = calls.map((call) => [call, (input: unknown) => answer(call, input)]);
  return Object.fromEntries(methods) as BackEnd;
}

/** Makes a call by its name, as `backEndFrom` hands it over. */
export async function callOn(backEnd: BackEnd, call: Call, input: unknown): Promise<unknown> {
  return backEnd[call](input as never);
}

/** What a shop is taken to answer where it has no method. */
const LACKING = {
  change: async () => ({ status: "failed" }),
  findChange: async () => undefined,
  searchProducts: async () => [],
  findVariants: async () => [],
  findOrder: async () => "unsupported" as const,
  findBuyer: async () => undefined,
} satisfies Partial<Shop>;

/** A shop may be an instance of a class, whose methods a spread would lose. */
export function joinBackEnd(shop: Shop, actions: CustomActions): BackEnd {
  return backEndFrom((call, input) => {
    const owner = call.endsWith("Action") ? actions : (shop as BackEnd)[call] ? shop : LACKING;
    return callOn(owner as BackEnd, call, input);
  });
}
