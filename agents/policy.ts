import { formatMoney } from "../domain/money.ts";
import type { Policy } from "../domain/settings.ts";

/** The settings in words, so that what an agent says of the policy is what the desk then does. */
export function policyInWords({
  refunds,
  returns,
  exchanges,
  storeCredit,
  actions,
}: Policy): string {
  const { windowDays, lateWindowDays, lateFeePercent, approvalAbove } = refunds;
  const off = Object.keys(actions).filter((name) => actions[name] === "off");
  const credit = !off.includes("store_credit");
  const others = [
    !off.includes("gift_card_refund") && "a gift card",
    credit && "store credit",
  ].filter(Boolean);
  const final = [...returns.finalSale.tags, ...returns.finalSale.products];
  const limits = { ...approvalAbove, ...returns.requiredAbove };
  const fees = amounts(returns.fee);
  return [
    `Returns: ${windowDays} days from delivery.`,
    lateWindowDays > windowDays && `Then until day ${lateWindowDays}, less ${lateFeePercent}%.`,
    !off.includes("exchange") &&
      `Exchanges: ${exchanges.windowDays ?? windowDays} days, within one product.`,
    credit &&
      storeCredit.windowDays !== undefined &&
      `Store credit: ${storeCredit.windowDays} days.`,
    credit &&
      storeCredit.bonusPercent > 0 &&
      `A return for store credit earns ${storeCredit.bonusPercent}% more.`,
    `A return is refunded to the original method${others.length > 0 ? ` or ${others.join(" or ")}` : ""}, never another card.`,
    !storeCredit.onCancellation && "A cancelled order is refunded to the original method only.",
    Object.values(limits).some(Boolean)
      ? `Goods worth over ${amounts(limits)} must come back.`
      : "All goods must come back.",
    fees && `Return fee: ${fees}, unless damaged or wrong.`,
    returns.photoRequired && "Damaged goods need a photo, which the offer tools ask for.",
    returns.address && `Return address: ${returns.address}.`,
    returns.instructions,
    final.length > 0 && `Final sale: ${final.slice(0, 20).join(", ")}.`,
    returns.oncePerOrder &&
      "Each order gets one return, exchange or item change in all, so put all of its items in one offer.",
    off.length > 0 && `Not offered: ${off.join(", ").replaceAll("_", " ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function amounts(byCurrency: Record<string, number>): string {
  return Object.entries(byCurrency)
    .map(([currency, amount]) => formatMoney(amount, currency))
    .join(" or ");
}
