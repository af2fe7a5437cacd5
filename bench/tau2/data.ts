import { join } from "node:path";
import { z } from "zod";
import { SetupError } from "../../domain/errors.ts";
import { describeProblems } from "../../domain/problems.ts";
import { readJsonFile } from "../../files/text-file.ts";

// τ²-bench's retail domain as it is published. Its dollars become cents as they are read.

const cents = z.number().transform((dollars) => Math.round(dollars * 100));
const options = z.record(z.string(), z.string());

export const addressSchema = z.object({
  address1: z.string(),
  address2: z.string(),
  city: z.string(),
  state: z.string(),
  zip: z.string(),
  country: z.string(),
});

const methodSchema = z.object({
  id: z.string(),
  source: z.enum(["credit_card", "paypal", "gift_card"]),
  brand: z.string().optional(),
  last_four: z.string().optional(),
  balance: cents.optional(),
});

const userSchema = z.object({
  user_id: z.string(),
  name: z.object({ first_name: z.string(), last_name: z.string() }),
  email: z.string(),
  address: addressSchema,
  payment_methods: z.record(z.string(), methodSchema),
  orders: z.array(z.string()),
});

const itemSchema = z.object({ item_id: z.string(), price: cents, options });

const productSchema = z.object({
  product_id: z.string(),
  name: z.string(),
  variants: z.record(z.string(), itemSchema.extend({ available: z.boolean() })),
});

const paymentSchema = z.object({
  transaction_type: z.enum(["payment", "refund"]),
  amount: cents,
  payment_method_id: z.string(),
});

const orderSchema = z.object({
  order_id: z.string(),
  user_id: z.string(),
  address: addressSchema,
  status: z.enum(["pending", "processed", "delivered", "cancelled"]),
  items: z.array(itemSchema.extend({ name: z.string(), product_id: z.string() })),
  fulfillments: z.array(z.object({ tracking_id: z.array(z.string()) })),
  payment_history: z.tuple([paymentSchema], paymentSchema),
});

const dbSchema = z.object({
  products: z.record(z.string(), productSchema),
  users: z.record(z.string(), userSchema),
  orders: z.record(z.string(), orderSchema),
});

const callSchema = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });
const prose = z.string().nullish();

const taskSchema = z.object({
  id: z.union([z.string(), z.int().transform(String)]),
  user_scenario: z.object({
    persona: prose,
    instructions: z.preprocess(
      (given) => (typeof given === "string" ? { reason_for_call: given } : given),
      z.object({
        reason_for_call: z.string(),
        task_instructions: prose,
        known_info: prose,
        unknown_info: prose,
      }),
    ),
  }),
  initial_state: z
    .null({ error: "must be null: every retail task starts from db.json" })
    .optional(),
  evaluation_criteria: z
    .object({
      actions: z.array(callSchema).nullish(),
      communicate_info: z.array(z.string()).nullish(),
    })
    .nullish(),
});

const tasksSchema = z
  .array(taskSchema)
  .min(1)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "two tasks share an id");

export type Address = z.infer<typeof addressSchema>;
export type Method = z.infer<typeof methodSchema>;
export type User = z.infer<typeof userSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Db = z.infer<typeof dbSchema>;
export type Call = z.infer<typeof callSchema>;
export type Task = z.infer<typeof taskSchema>;

export interface Data {
  db: Db;
  tasks: Task[];
  files: { db: string; tasks: string };
}

export function readData(folder: string): Data {
  const files = { db: join(folder, "db.json"), tasks: join(folder, "tasks.json") };
  return { db: read(files.db, dbSchema), tasks: read(files.tasks, tasksSchema), files };
}

function read<T>(path: string, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(readJsonFile(path));
  if (data) return data;
  throw new SetupError(
    `${path} is not in the retail domain's format:\n${error && describeProblems(error)}`,
  );
}
