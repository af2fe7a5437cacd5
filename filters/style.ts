import { formatMoney } from "../domain/money.ts";
import { formatDay } from "../domain/voice.ts";

/** How the customer writes amounts and dates. */
export interface Style {
  locale: string;
  timeZone: string;
  now: Date;
}

export function day(time: string, { locale, timeZone }: Style): string {
  return formatDay(time, locale, timeZone);
}

export function money(amount: number, currency: string, { locale }: Style): string {
  return formatMoney(amount, currency, locale);
}

export function price(
  amount: number | undefined,
  currency: string,
  style: Style,
): string | undefined {
  return amount ? money(amount, currency, style) : undefined;
}
