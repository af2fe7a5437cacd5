import type { Models } from "../../agents/models/models.ts";
import type { BackEnd } from "../../domain/back-end.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { interceptModels } from "./faulty-model.ts";
import { interceptShop } from "./faulty-shop.ts";

export class Killed extends Error {}

/**
 * One run of a process, which can be killed. From then on it gets no result from the store, the
 * shop or the model, and changes nothing: only what it had committed remains.
 */
export class SimulatedProcess {
  dead = false;
  /** How many more commits and shop writes it lives to make. */
  effectsLeft = Number.POSITIVE_INFINITY;

  kill(): void {
    this.dead = true;
  }

  check(): void {
    if (this.dead) throw new Killed("the process was killed");
  }

  store(store: Store): Store {
    const transact = <T>(work: (tx: Transaction) => T | Promise<T>): Promise<T> =>
      this.#within(() =>
        store.transact(async (tx) => {
          this.check();
          const result = await work(tx);
          this.#spend();
          return result;
        }),
      );
    return {
      ...store,
      transact,
      change: (id, work) => transact(async (tx) => work(await tx.log(id), tx)),
    };
  }

  shop(shop: BackEnd): BackEnd {
    return interceptShop(shop, (call, key) =>
      this.#within(() => (key ? call().finally(() => this.#spend()) : call())),
    );
  }

  models(models: Models): Models {
    return interceptModels(models, (call) => this.#within(call));
  }

  async #within<T>(call: () => Promise<T>): Promise<T> {
    this.check();
    const result = await call();
    this.check();
    return result;
  }

  #spend(): void {
    this.effectsLeft -= 1;
    if (this.effectsLeft === 0) this.kill();
  }
}
