import type Stripe from "stripe";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { readAccount } from "./account.ts";
import { connect, type Requests, StripeFailure } from "./client.ts";
import { findOwner } from "./owner.ts";
import type { StripeOptions } from "./stripe-shop.ts";

export interface StripeCheck extends StripeOptions {
  /** The mode that the key must be in. */
  mode?: "live" | "test";
  /** A real customer of the shop, whose account is then read in full. */
  customerId?: string;
}

const ONE = { limit: 1 };

/** One read for each permission, under its name in Stripe's dashboard. */
const PROBES: Record<string, (stripe: Stripe) => Promise<Stripe.Response<object>>> = {
  Customers: (stripe) => stripe.customers.list(ONE),
  Charges: (stripe) => stripe.charges.list(ONE),
  Refunds: (stripe) => stripe.refunds.list(ONE),
  Invoices: (stripe) => stripe.invoices.list({ ...ONE, expand: ["data.payments"] }),
  Subscriptions: (stripe) => stripe.subscriptions.list(ONE),
  Products: (stripe) => stripe.products.list(ONE),
};

/** Only reads. Resolves with what it found, or throws a `SetupError` that gives the fix. */
export async function checkStripe(options: StripeCheck): Promise<string> {
  const begin = connect(options);
  const mode = options.secretKey.includes("_live_") ? "live" : "test";
  if (options.mode && options.mode !== mode) {
    throw new SetupError(
      `STRIPE_SECRET_KEY is a ${mode} key. Use one from ${options.mode} mode in Stripe's dashboard.`,
    );
  }
  try {
    await checkPermissions(begin());
    const findings = [
      `Stripe accepts the key, in ${mode} mode${mode === "test" ? " (no real money moves)" : ""}`,
      "it has every read permission, and its write permissions were not tried",
      await checkCustomer(begin(), options, mode),
    ];
    return `${findings.join("; ")}.`;
  } catch (error) {
    throw explain(error);
  }
}

async function checkCustomer(
  requests: Requests,
  { customerId, orders }: StripeCheck,
  mode: string,
): Promise<string> {
  if (customerId === undefined) return "no customer's records were read";
  const owner = await findOwner(customerId, orders);
  // Without the order source's record of them, the customer is looked up at Stripe.
  const { customer, charges } = await readAccount(requests, { ...owner, customer: undefined });
  if (customer || charges.length > 0) return `charges of ${customerId}: ${charges.length}`;
  throw new SetupError(
    `Stripe has no customer ${owner.stripeId} in ${mode} mode. Check that the key is from the ` +
      "shop's own account and mode, and give the customer's record a stripeId if their id differs.",
  );
}

async function checkPermissions(requests: Requests): Promise<void> {
  const probes = Object.entries(PROBES).map(async ([name, probe]) => {
    try {
      await requests.read(probe);
      return [];
    } catch (error) {
      if (error instanceof StripeFailure && error.status === 403) return [name];
      throw error;
    }
  });
  const denied = (await Promise.all(probes)).flat();
  if (denied.length === 0) return;
  throw new SetupError(
    `STRIPE_SECRET_KEY may not read ${denied.join(", ")}. Edit the key in Stripe's dashboard: it ` +
      "must write Charges, Refunds and Subscriptions, and read Customers, Invoices and Products.",
  );
}

function explain(error: unknown): SetupError {
  if (!(error instanceof StripeFailure)) return new SetupError(messageOf(error));
  if (error.status === 401) {
    return new SetupError(
      "Stripe does not accept STRIPE_SECRET_KEY. Copy a current key from the dashboard's API keys.",
    );
  }
  const fix =
    error.busy || error.status >= 500
      ? "Try again in a minute."
      : "Check the network, and that STRIPE_API_URL is unset or right.";
  return new SetupError(`${error.message} ${fix}`);
}
