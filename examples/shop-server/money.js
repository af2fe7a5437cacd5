// All that moves money. Call your payment provider here, with the write's key as its idempotency key.

const isPrepaid = ({ kind }) => kind === "gift_card" || kind === "store_credit";
const methodOf = ({ customer }, id) => customer?.paymentMethods?.find((it) => it.id === id);

/** Gives back part of the charge `id`: to the method that paid it, a gift card or store credit. */
export function refund(account, { key, id, amount, currency, to }) {
  if (to?.kind === "gift_card" && methodOf(account, to.paymentMethodId)?.kind !== "gift_card")
    return;
  if (to && !account.customer) return;
  const pay = giveBack(account, { chargeId: id, currency }, amount);
  if (!pay) return;
  return () => {
    const method =
      to?.kind === "store_credit" ? storeCredit(account, currency) : to?.paymentMethodId;
    pay(method);
    addToBalance(account, method, to?.bonus ?? 0);
    // The refund of goods that were sent back has the key of their return.
    for (const it of account.orders.flatMap(({ returns }) => returns ?? [])) {
      if (it.key === key) it.status = "closed";
    }
  };
}

/** Gives nothing if the charge cannot bear it, or else the function that pays it to a method. */
export function giveBack(account, { chargeId, currency }, amount) {
  const charge = account.charges.find(({ id }) => id === chargeId);
  const allowed =
    charge !== undefined &&
    (charge.status ?? "succeeded") === "succeeded" &&
    !charge.disputed &&
    (currency === undefined || charge.currency.toUpperCase() === currency) &&
    Number.isInteger(amount) &&
    amount > 0 &&
    amount <= charge.amount - charge.refundedAmount;
  if (!allowed) return;
  return (methodId = charge.paymentMethodId) => {
    charge.refundedAmount += amount;
    addToBalance(account, methodId, amount);
  };
}

/** Gives nothing if the method cannot pay it, or else the function that charges it for an order. */
export function collect(account, write, amount) {
  const { key, customerId, chargeId, currency, at: createdAt } = write;
  const paid = account.charges.find(({ id }) => id === chargeId);
  const method = methodOf(account, write.paymentMethodId ?? paid?.paymentMethodId);
  if (!method) return;
  const held = (method.currency ?? currency) === currency ? (method.balance ?? 0) : 0;
  if (isPrepaid(method) && held < amount) return;
  return (orderId) => {
    const charge = { id: `ch_${key}`, customerId, orderId, amount, currency, createdAt };
    account.charges.push({ ...charge, refundedAmount: 0, paymentMethodId: method.id });
    addToBalance(account, method.id, -amount);
  };
}

/** The id of the customer's store credit in that currency, which is opened if they have none. */
function storeCredit({ customer }, currency) {
  customer.paymentMethods ??= [];
  const held = customer.paymentMethods.find(
    (it) => it.kind === "store_credit" && (it.currency ?? currency) === currency,
  );
  const id = held?.id ?? `credit_${currency}`;
  if (!held) customer.paymentMethods.push({ id, kind: "store_credit", currency });
  return id;
}

function addToBalance(account, id, amount) {
  const method = methodOf(account, id);
  if (method && isPrepaid(method)) method.balance = (method.balance ?? 0) + amount;
}
