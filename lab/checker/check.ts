import { answered } from "./answered.ts";
import { bounded } from "./bounded.ts";
import { durable } from "./durable.ts";
import {
  type Check,
  type Evidence,
  GUARANTEES,
  type Guarantee,
  type Violation,
} from "./evidence.ts";
import { lossless } from "./lossless.ts";
import { money } from "./money.ts";
import { oneOwner } from "./one-owner.ts";
import { isPrivate } from "./private.ts";
import { truthful } from "./truthful.ts";

const CHECKS: Record<Guarantee, Check> = {
  answered,
  "one-owner": oneOwner,
  bounded,
  money,
  truthful,
  lossless,
  private: isPrivate,
  durable,
};

/** Every way in which the evidence breaks one of the eight guarantees. */
export function checkGuarantees(evidence: Evidence): Violation[] {
  return GUARANTEES.flatMap((guarantee) =>
    [...new Set(CHECKS[guarantee](evidence))].map((detail) => ({ guarantee, detail })),
  );
}
