import { z } from "zod";
import { isTimeZone } from "./clock.ts";
import { mcpServersSchema } from "./mcp.ts";
import { amountSchema, currencySchema } from "./money.ts";
import { a2aSchema, remoteAgentsSchema } from "./remote.ts";

const count = z.int().min(1);
const milliseconds = count.max(600_000);
const languageCode = z.string().toLowerCase();

type Amounts = Record<string, number>;

/** A shop that adds a currency keeps the default ones. */
function perCurrency(defaults: Amounts): z.ZodDefault<z.ZodType<Amounts, Amounts>> {
  return z
    .record(currencySchema, amountSchema)
    .transform((given) => ({ ...defaults, ...given }))
    .default(defaults);
}

const limitsSchema = z.strictObject({
  hopsPerTurn: count.default(5),
  bounces: count.default(3),
  modelCallsPerTurn: count.default(10),
  tokensPerTicket: count.default(200_000),
  modelTimeoutMs: milliseconds.default(20_000),
  shopTimeoutMs: milliseconds.default(8_000),
  turnTimeoutMs: milliseconds.default(60_000),
  messagesPerMinute: count.default(20),
  /** Turns that one instance works on at once. Past it, a message is refused with a 503. */
  turnsInFlight: count.default(1_000),
  messageChars: count.max(100_000).default(8_000),
});

const refundsSchema = z
  .strictObject({
    windowDays: z.int().min(0).default(30),
    lateWindowDays: z.int().min(0).optional(),
    lateFeePercent: z.number().min(0).max(99).default(10),
    approvalAbove: perCurrency({ USD: 5_000 }),
    autoPerCustomer: z.int().min(0).default(3),
    dailyCap: perCurrency({ USD: 200_000 }),
  })
  .transform((policy) => ({
    ...policy,
    lateWindowDays: policy.lateWindowDays ?? Math.max(60, policy.windowDays),
  }))
  .refine((policy) => policy.lateWindowDays >= policy.windowDays, {
    path: ["lateWindowDays"],
    error: "counts from delivery, so it must be at least windowDays",
  });

function roleLimit(
  defaults: Amounts,
): z.ZodType<Amounts | "unlimited", Amounts | "unlimited" | undefined> {
  return z.union([z.literal("unlimited"), perCurrency(defaults)], {
    error: "must be unlimited, or whole minor units by currency, such as { USD: 10000 }",
  });
}

const staffSchema = z.strictObject({
  sessionHours: count.max(24 * 90).default(12),
  /** The most that each role may refund or approve at once. In a currency left out, nothing. */
  limits: z
    .strictObject({
      agent: roleLimit({ USD: 10_000 }).prefault({}),
      lead: roleLimit({ USD: 100_000 }).prefault({}),
      admin: roleLimit({}).default("unlimited"),
    })
    .prefault({}),
});

const days = z.int().min(0);
const amounts = z.record(currencySchema, amountSchema).default({});
const words = z.array(z.string().trim().min(1)).default([]);

const returnsSchema = z.strictObject({
  /** Goods worth more than this come back. For a currency that is left out, `approvalAbove` holds. */
  requiredAbove: amounts,
  /** Whether money or new goods wait until an operator has seen the old ones arrive. */
  waitForGoods: z.boolean().default(true),
  address: z.string().trim().min(1).max(300).optional(),
  instructions: z.string().trim().min(1).max(1_000).optional(),
  /** Kept from a refund for which goods come back, unless they are damaged or wrong. */
  fee: amounts,
  offerFirst: z.enum(["refund", "exchange", "store_credit"]).default("refund"),
  finalSale: z.strictObject({ products: words, tags: words }).prefault({}),
  /** An order's items can be returned, exchanged, changed or cancelled in one go only. */
  oncePerOrder: z.boolean().default(false),
  /** Damaged goods are refunded or replaced only once the customer has sent a photo. */
  photoRequired: z.boolean().default(false),
});

const exchangesSchema = z.strictObject({
  /** The default is `refunds.windowDays`. */
  windowDays: days.optional(),
});

const storeCreditSchema = z.strictObject({
  /** Within it there is no late fee. Without it, credit follows the windows of a refund. */
  windowDays: days.optional(),
  bonusPercent: z.number().min(0).max(100).default(0),
  /** Whether a cancelled order's money can go to store credit or a gift card too. */
  onCancellation: z.boolean().default(true),
});

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const timeOfDay = z
  .string()
  .transform((time) => time.padStart(5, "0"))
  .pipe(z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, "must be a time such as 09:00"));

const hoursSchema = z
  .strictObject({
    timeZone: z.string().refine(isTimeZone, "must be a zone such as Europe/Madrid").default("UTC"),
    days: z.array(z.enum(WEEKDAYS)).min(1).default(["mon", "tue", "wed", "thu", "fri"]),
    open: timeOfDay.default("09:00"),
    close: timeOfDay.default("17:00"),
    /** Counted in opening hours only. */
    answerWithinMinutes: count.max(10_000).default(240),
  })
  .refine((hours) => hours.open < hours.close, { path: ["close"], error: "must be after open" });

const widgetSchema = z.strictObject({
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour in quotes, such as "#4f46e5"')
    .default("#4f46e5"),
  /** The sites that may embed the widget, or call the customer routes from a browser. */
  origins: z
    .array(
      z
        .url({ protocol: /^https?$/, error: "must be an origin such as https://shop.example" })
        .transform((url) => new URL(url).origin),
    )
    .default([]),
});

export const TOPOLOGIES = ["handoff", "single", "supervisor"] as const;

export const settingsSchema = z.strictObject({
  shopName: z.string().trim().min(1).max(80).optional(),
  topology: z.enum(TOPOLOGIES).default("handoff"),
  routing: z.enum(["model", "router-first"]).default("model"),
  /** In `draft`, each reply and offer waits for an operator. */
  mode: z.enum(["live", "draft"]).default("live"),
  /** The only ones that the desk may use. Empty for any. */
  languages: z.array(languageCode).default([]),
  /** Used until the customer writes in another. The default is the first of `languages`, or English. */
  firstLanguage: languageCode.optional(),
  /** The shop's own instructions on tone and habits, for every agent. */
  voice: z.string().trim().min(1).max(2_000).optional(),
  /** Sends customers' latest photos to the model. Without it, agents only know that they came. */
  showPhotos: z.boolean().default(false),
  /** The second reader's model, or `same` for the agents'. */
  checkModel: z.string().trim().min(1).optional(),
  /** Rewords what code says: language code, then phrase name. */
  phrases: z.record(languageCode, z.record(z.string(), z.string().trim().min(1))).default({}),
  limits: limitsSchema.prefault({}),
  refunds: refundsSchema.prefault({}),
  returns: returnsSchema.prefault({}),
  exchanges: exchangesSchema.prefault({}),
  storeCredit: storeCreditSchema.prefault({}),
  /** By the action's name. One that is left out is automatic. */
  actions: z.record(z.string(), z.enum(["automatic", "approval", "off"])).default({}),
  /** With `ask`, a request that policy leaves to a person goes to one only if the customer agrees. */
  handover: z.enum(["automatic", "ask"]).default("automatic"),
  a2a: a2aSchema,
  remoteAgents: remoteAgentsSchema,
  staff: staffSchema.prefault({}),
  hours: hoursSchema.prefault({}),
  widget: widgetSchema.prefault({}),
  /** The day on which staff are mailed the figures of the seven days before. */
  weeklySummary: z.enum(WEEKDAYS).optional(),
  mcpServers: mcpServersSchema,
  /** US dollars for a million tokens, by model name. A model with no price has an unknown cost. */
  prices: z
    .record(z.string(), z.strictObject({ input: z.number().min(0), output: z.number().min(0) }))
    .default({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;
export type Limits = Settings["limits"];
export type Policy = Pick<
  Settings,
  "refunds" | "returns" | "exchanges" | "storeCredit" | "actions"
>;
export type Hours = Settings["hours"];
