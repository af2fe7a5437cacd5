// The mutations, as the schema describes them. Only a refund is idempotent: any other that is sent twice
// is carried out twice, if the order allows it.

import { DAY_MS } from "../../../domain/clock.ts";
import { sum } from "../../../domain/money.ts";
import { addedLine, digestOf, gid } from "./objects.ts";
import { coded } from "./schema.ts";
import { currentOf, minor, numberIn, refundableOf, refundsOf, unfulfilledOf } from "./state.ts";

const PROVINCES = { Texas: "TX", California: "CA", "New York": "NY" };

class Refusal extends Error {}

function need(condition, message) {
  if (!condition) throw new Refusal(message);
  return condition;
}

export function mutationsOf(state, objects) {
  const orderOf = (id) =>
    need(
      state.visibleOrders().find((it) => it.id === numberIn(id)),
      "Order does not exist",
    );
  const customerOf = (id) => need(state.customer(numberIn(id)), "Customer does not exist");
  const withId = (list, id) =>
    need(
      list.find((it) => it.id === numberIn(id)),
      `${id} does not exist`,
    );

  function restock(variantId, quantity) {
    const { variant } = state.variant(variantId) ?? {};
    if (variant?.stock !== undefined) variant.stock += quantity;
  }

  /** Shopify also records a refund, with no transaction, whenever units leave an order. */
  function addRefund(order, more) {
    order.refunds.push({ id: state.newId(), note: null, ...more });
    return order.refunds.at(-1);
  }

  function createRefund(input) {
    const {
      refundLineItems = [],
      transactions = [],
      refundMethods,
      shipping,
      note,
      currency = state.currency,
    } = input;
    const order = orderOf(input.orderId);
    need(currency === order.currency, "Currency must be the presentment currency");
    const lines = refundLineItems.map(
      ({ lineItemId, quantity, restockType = "NO_RESTOCK", locationId }) => {
        const line = withId(order.lines, lineItemId);
        need(
          quantity > 0 && quantity <= currentOf(line),
          "Quantity cannot refund more items than were purchased",
        );
        need(restockType === "NO_RESTOCK" || locationId, "A location is needed to restock");
        return { line, quantity };
      },
    );
    const toCards = transactions.map(({ parentId, kind, gateway, amount }) => {
      const parent = withId(order.transactions, parentId);
      const left =
        parent.amount - sum(refundsOf(order), (it) => (it.parent === parent.id ? it.amount : 0));
      need(kind === "REFUND" && gateway === parent.gateway, "The kind or the gateway is invalid");
      need(
        ["SALE", "CAPTURE"].includes(parent.kind) && parent.status === "SUCCESS",
        "The parent is not captured",
      );
      need(
        minor(amount, currency) <= left,
        "Refund amount is greater than what is left of the transaction",
      );
      return {
        parent: parent.id,
        gateway,
        amount: minor(amount, currency),
        status: state.refundStatus,
      };
    });
    const toCredit = refundMethods.map(({ storeCreditRefund: { amount } }) => {
      need(
        order.customer && amount.currencyCode === currency,
        "Store credit needs a customer and their currency",
      );
      return {
        gateway: "shopify_store_credit",
        amount: minor(amount.amount, currency),
        status: "SUCCESS",
      };
    });
    const payments = [...toCards, ...toCredit];
    need(
      payments.length + lines.length > 0 || shipping,
      "Refund line items or transactions must be present",
    );
    need(
      payments.every(({ amount }) => amount > 0),
      "Amount must be greater than zero",
    );
    need(
      sum(payments, (it) => it.amount) <= refundableOf(order),
      "Refund amount is greater than net payment",
    );
    need(!(shipping && order.shippingRefunded), "Shipping has been refunded");

    const refund = addRefund(order, {
      note,
      lines: lines.map(({ line, quantity }) => [line.id, quantity]),
    });
    for (const { line, quantity } of lines) {
      const unsent = Math.min(quantity, unfulfilledOf(order, line));
      line.removed += unsent;
      line.refunded += quantity - unsent;
    }
    order.shippingRefunded ||= Boolean(shipping);
    for (const it of payments) {
      order.transactions.push({
        id: state.newId(),
        kind: "REFUND",
        at: state.now(),
        refund: refund.id,
        ...it,
      });
    }
    for (const { amount } of toCredit) {
      state
        .customer(order.customer)
        .credits.push({ event: "ORDER_REFUND", amount, currency, at: state.now() });
    }
    return { refund: objects.refund(order, refund) };
  }

  function withAddress({ province, ...given }, old) {
    const address = { ...old, ...given, ...(province && { provinceCode: PROVINCES[province] }) };
    need(
      address.countryCode !== "US" || Object.values(PROVINCES).includes(address.provinceCode),
      "Select a state",
    );
    return address;
  }

  function setMetafield(owner, { namespace = "$app", key, value }) {
    const others = owner.metafields.filter((it) => it.namespace !== namespace || it.key !== key);
    owner.metafields = [...others, { namespace, key, value, updatedAt: state.now() }];
  }

  function sessionOf(id) {
    const session = withId(state.sessions, id);
    need(!session.committed, "The calculated order has already been committed");
    return session;
  }

  const staged = (session, more) => ({
    calculatedOrder: objects.calculatedOrder(session),
    ...more,
  });

  const mutations = {
    refundCreate({ input }, key) {
      if (!key?.trim())
        throw coded("BAD_REQUEST", "The @idempotent directive is required for this mutation");
      const earlier = state.keys.get(key);
      if (earlier && Date.parse(state.now()) - Date.parse(earlier.at) < DAY_MS) {
        if (earlier.input === JSON.stringify(input)) return earlier.payload;
        throw coded("IDEMPOTENCY_KEY_PARAMETER_MISMATCH", "The key was used with other parameters");
      }
      const payload = createRefund(input);
      state.keys.set(key, { payload, input: JSON.stringify(input), at: state.now() });
      return payload;
    },

    /** The job runs once it has been asked about `jobPolls` times. */
    orderCancel({ orderId, restock: restocks, refund, refundMethod }) {
      const order = orderOf(orderId);
      if (refund || Object.values(refundMethod ?? {}).some(Boolean))
        throw new Error("The fake refunds no cancellation.");
      const allowed = () => !order.cancelledAt && order.parcels.length === 0;
      need(allowed(), "Cannot cancel an order that is cancelled or has outstanding fulfillments");
      function work() {
        if (!allowed()) return;
        order.cancelledAt = state.now();
        for (const line of restocks ? order.lines : []) {
          restock(line.variant, currentOf(line));
          line.removed += currentOf(line);
        }
        addRefund(order);
      }
      state.jobs.push({ id: state.newId(), polls: state.jobPolls, work });
      return { job: { id: gid("Job", state.jobs.at(-1).id) } };
    },

    returnCreate({ returnInput: { orderId, returnLineItems, exchangeLineItems = [] } }) {
      const order = orderOf(orderId);
      const back = order.returns.flatMap((it) =>
        ["CANCELED", "DECLINED"].includes(it.status) ? [] : it.lines,
      );
      const lines = returnLineItems.map(
        ({ fulfillmentLineItemId, quantity, returnReason, returnReasonNote: note }) => {
          const sent = withId(
            order.parcels.flatMap(({ items }) => items),
            fulfillmentLineItemId,
          );
          const left =
            sent.quantity - sum(back, (it) => (it.sent.id === sent.id ? it.quantity : 0));
          const kept = currentOf(withId(order.lines, sent.line));
          need(
            quantity > 0 && quantity <= Math.min(left, kept),
            "Return line item has an invalid quantity",
          );
          need(
            note.length <= 255 && (returnReason !== "OTHER" || note),
            "The reason's note is invalid",
          );
          return { id: state.newId(), sent, quantity, note, processed: 0 };
        },
      );
      need(lines.length > 0, "Return line items must be present");
      const exchanges = exchangeLineItems.map((it) => {
        need(state.variant(numberIn(it.variantId)), "Variant does not exist");
        return { ...it, id: state.newId(), processed: 0, lines: [] };
      });
      order.returns.push({ id: state.newId(), status: "OPEN", at: state.now(), lines, exchanges });
      return {};
    },

    returnProcess({ input: { returnId, returnLineItems, exchangeLineItems, financialTransfer } }) {
      if (financialTransfer) throw new Error("The fake pays nothing through a return.");
      const held = withId(
        state.orders.flatMap(({ returns }) => returns),
        returnId,
      );
      const order = state.orders.find(({ returns }) => returns.includes(held));
      need(held.status === "OPEN", "The return is not open");
      const chosen = (list, given) =>
        given.map(({ id, quantity }) => {
          const it = withId(list, id);
          need(
            quantity > 0 && quantity <= it.quantity - it.processed,
            "Quantity is more than can be processed",
          );
          return [it, quantity];
        });
      const [back, out] = [
        chosen(held.lines, returnLineItems),
        chosen(held.exchanges, exchangeLineItems),
      ];
      for (const [it, quantity] of [...back, ...out]) it.processed += quantity;
      for (const [it, quantity] of back) withId(order.lines, it.sent.line).refunded += quantity;
      for (const [it, quantity] of out) {
        const line = addedLine(
          state,
          order,
          { ...it, quantity },
          it.appliedDiscount?.value.percentage,
        );
        order.lines.push(line);
        it.lines.push(line.id);
        restock(line.variant, -quantity);
      }
      addRefund(order);
      return {};
    },

    orderEditBegin({ id }) {
      const order = orderOf(id);
      need(!order.cancelledAt, "The order cannot be edited");
      state.sessions.push({ id: state.newId(), order, draft: structuredClone(order), steps: [] });
      return staged(state.sessions.at(-1));
    },
    orderEditSetQuantity({ id, lineItemId, quantity, restock: restocks }) {
      const session = sessionOf(id);
      need(lineItemId.includes("/CalculatedLineItem/"), "The id is not a calculated line item's");
      const line = withId(session.draft.lines, lineItemId);
      const fewer = currentOf(line) - quantity;
      need(
        fewer >= 0 && fewer <= unfulfilledOf(session.draft, line),
        "Only unfulfilled items can be edited",
      );
      line.removed += fewer;
      session.steps.push({ lineId: line.id, fewer, restocks });
      const calculatedLineItem = {
        id: lineItemId,
        editableQuantityBeforeChanges: unfulfilledOf(session.draft, line) + fewer,
      };
      return staged(session, { calculatedLineItem });
    },
    orderEditAddVariant({ id, allowDuplicates, ...added }) {
      const session = sessionOf(id);
      const { variant } = need(state.variant(numberIn(added.variantId)), "Variant does not exist");
      need(
        allowDuplicates || !session.draft.lines.some((it) => it.variant === variant.id),
        "It is on the order",
      );
      const line = addedLine(state, session.draft, added);
      session.draft.lines.push(line);
      session.steps.push({ line, added });
      return staged(session, { calculatedLineItem: { id: gid("CalculatedLineItem", line.id) } });
    },
    orderEditAddLineItemDiscount({ id, lineItemId, discount: { percentValue } }) {
      const session = sessionOf(id);
      const { line, added } = need(
        session.steps.find((it) => it.line?.id === numberIn(lineItemId)),
        "Not a new line",
      );
      need(percentValue > 0 && percentValue <= 100, "The percentage is invalid");
      Object.assign(line, addedLine(state, session.draft, added, percentValue), { id: line.id });
      return staged(session);
    },
    orderEditCommit({ id }) {
      const session = sessionOf(id);
      const { order, steps } = session;
      const removals = steps
        .filter(({ lineId }) => lineId)
        .map((it) => ({ ...it, old: withId(order.lines, it.lineId) }));
      need(steps.length > 0 && !order.cancelledAt, "There is nothing to commit");
      need(
        removals.every(({ old, fewer }) => fewer <= unfulfilledOf(order, old)),
        "The order has changed",
      );
      for (const { old, fewer, restocks } of removals) {
        old.removed += fewer;
        if (restocks) restock(old.variant, fewer);
      }
      for (const { line } of steps.filter((it) => it.line)) {
        order.lines.push({ ...line, id: state.newId() });
        restock(line.variant, -line.quantity);
      }
      if (removals.length > 0) addRefund(order);
      session.committed = true;
      order.edits += 1;
      return {};
    },

    orderUpdate({ input: { id, shippingAddress, metafields = [] } }) {
      const order = orderOf(id);
      order.address = withAddress(shippingAddress);
      for (const it of metafields) setMetafield(order, it);
      return {};
    },
    customerAddressUpdate({ customerId, addressId, address }) {
      const customer = customerOf(customerId);
      need(numberIn(addressId) === (customer.address?.id ?? "1"), "Address does not exist");
      customer.address = withAddress(address, customer.address);
      return {};
    },
    customerAddressCreate({ customerId, address, setAsDefault }) {
      const made = withAddress(address, { id: state.newId() });
      if (setAsDefault) customerOf(customerId).address = made;
      return {};
    },

    storeCreditAccountCredit({
      id,
      creditInput: {
        creditAmount: { amount, currencyCode: currency },
      },
    }) {
      customerOf(id).credits.push({
        event: "ADJUSTMENT",
        amount: minor(amount, currency),
        currency,
        at: state.now(),
      });
      return {};
    },

    /** All or none, and with `compareDigest` only if the value is still the one that was read. */
    metafieldsSet({ metafields }) {
      const owners = metafields.map(({ ownerId, namespace = "$app", key, type, compareDigest }) => {
        const owner = ownerId.includes("/Order/") ? orderOf(ownerId) : customerOf(ownerId);
        const held = owner.metafields.find((it) => it.namespace === namespace && it.key === key);
        need(type && /^[\w-]{2,64}$/.test(key), "The type or the key is invalid");
        need(
          compareDigest === undefined || compareDigest === (held ? digestOf(held) : null),
          "The metafield is stale",
        );
        return owner;
      });
      for (const [index, owner] of owners.entries()) setMetafield(owner, metafields[index]);
      return {};
    },
  };

  const answering = (mutate) => (args, key) => {
    const errors = (all) => ({ userErrors: all, orderCancelUserErrors: all });
    try {
      return { ...mutate(args, key), ...errors([]) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const nothing = { refund: null, job: null, calculatedOrder: null, calculatedLineItem: null };
      return { ...nothing, ...errors([{ message: error.message, code: "INVALID" }]) };
    }
  };
  return Object.fromEntries(
    Object.entries(mutations).map(([name, mutate]) => [name, answering(mutate)]),
  );
}
