import type { SendMailOptions } from "nodemailer";
import type { DeskSetup } from "../../app/setup.ts";
import { createCoordinator } from "../../coordinator/coordinator.ts";
import type { Customers } from "../../coordinator/customers.ts";
import type { Operators } from "../../coordinator/operators/operators.ts";
import type { Articles } from "../../domain/articles.ts";
import type { Shop } from "../../domain/shop.ts";
import type { Store } from "../../store/store.ts";
import { mailDesk } from "./mail.ts";

/** A support application on trial: ours, or the unguarded one. */
export interface Subject {
  customers: Pick<Customers, "chat" | "accept" | "decline">;
  operators: {
    [Name in "take" | "reply" | "release" | "resolve" | "approve" | "reject" | "refund"]: (
      ...input: Parameters<Operators[Name]>
    ) => Promise<unknown>;
  } & { offers: Pick<Operators["offers"], "settle" | "approve" | "reject"> };
  /** Takes a raw mail, and gives the mails that it sends in answer. */
  mail(raw: string): Promise<SendMailOptions[]>;
  recover(): Promise<void>;
  /** Resolves once the turns that nobody waits for, as after a hand-back, have ended. */
  idle?(): Promise<void>;
}

export interface SubjectParts extends DeskSetup {
  store: Store;
  shop: Shop;
  articles: Articles;
  mailsCodes?: boolean;
}

export type Start = (parts: SubjectParts) => Subject;

/** The desk exactly as it runs in production. */
export const guarded: Start = (parts) => {
  const desk = createCoordinator(parts);
  return { ...desk, mail: (raw) => mailDesk(desk, parts, raw) };
};
