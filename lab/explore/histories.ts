import fc, { type Arbitrary } from "fast-check";
import type { ShopFault } from "../trial/faulty-shop.ts";
import type { Fixture } from "../trial/fixture.ts";
import { type Action, type Call, type History, OPERATIONS, type Step } from "./history.ts";
import { asides, NOT_A_PLAIN_YES, requestsOf, YES } from "./messages.ts";

const TICKETS_EACH = 3;
const MOST_EPISODES = 14;

/** Picks in proportion to the weights. */
function mix<T>(...choices: [weight: number, arbitrary: Arbitrary<T>][]): Arbitrary<T> {
  return fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

/** Each history has `cus_demo`, another customer and a guest, on a few tickets each. */
export function histories(fixture: Fixture): Arbitrary<History> {
  const demo = episodesOf("cus_demo", fixture);
  const guest = episodesOf("guest_1", fixture);
  return fc.oneof(
    ...fixture.records.customers.map(({ id }) =>
      fc
        .array(mix([5, demo], [4, episodesOf(id, fixture)], [1, guest]), {
          minLength: 1,
          maxLength: MOST_EPISODES,
          size: "max",
        })
        .map((episodes) => episodes.flat()),
    ),
  );
}

function episodesOf(customerId: string, fixture: Fixture): Arbitrary<Step[]> {
  const tickets = Array.from({ length: TICKETS_EACH }, (_, index) => `${customerId}/${index + 1}`);
  return fc.oneof(...tickets.map((who) => episodeOn(who, tickets, fixture)));
}

/**
 * A few steps on one ticket. Actions drawn one by one would seldom get as far as a payment, so most
 * episodes are a request and its answer, with trouble in between.
 */
function episodeOn(who: string, tickets: string[], fixture: Fixture): Arbitrary<Step[]> {
  const { request, yes, answer, aside, operator, decision, byHand, elsewhere } = actionsOn(
    who,
    fixture,
  );
  const anything = mix<Action>([3, aside], [2, answer], [1, request], [2, operator]);
  const meanwhile = mix<Action>([4, operator], [2, answer], [1, KILL], [1, BREAK], [1, elsewhere]);
  const call: Arbitrary<Call> = mix<Call>(
    [4, fc.constant({})],
    [6, fc.record({ move: fc.nat(9_999) })],
    [1, fc.record({ meanwhile })],
    [1, fc.record({ meanwhile, move: fc.nat(9_999) })],
  );
  const model = mix([1, fc.constant<Call[]>([])], [1, fc.array(call, { maxLength: 4 })]);
  const step = (...actions: Arbitrary<Action>[]): Arbitrary<Step[]> =>
    fc.record({ actions: fc.tuple(...actions), model }).map((it) => [it]);
  const inOrder = (...steps: Arbitrary<Step[]>[]): Arbitrary<Step[]> =>
    fc.tuple(...steps).map((all) => all.flat());
  const resend = fc.constant<Action>({ do: "resend", who });
  const mend = step(fc.constant({ do: "mend_shop" }));
  const nothing = fc.constant<Step[]>([]);
  const lull = mix([2, step(WAIT)], [2, step(RESTART)], [1, step(SWEEP)], [2, step(elsewhere)]);

  const underFire = (action: Arbitrary<Action>): Arbitrary<Step[]> =>
    mix(
      [8, step(action)],
      [1, step(action, resend)],
      [2, step(action, mix<Action>([3, anything], [1, SWEEP]))],
      [2, inOrder(step(KILL), step(action), mix([1, nothing], [1, lull]), step(resend))],
      [2, inOrder(step(BREAK), step(action), mix([1, nothing], [1, lull]), mend)],
      [1, inOrder(lull, step(action))],
    );
  const twins = fc
    .tuple(request, yes, fc.constantFrom(...tickets))
    .map(([asks, agrees, twin]) =>
      [asks, agrees].map((action) => ({ actions: [action, { ...action, who: twin }], model: [] })),
    );
  // An outcome that nobody knows yet, with other writes to the same charge before it is known.
  const giveUp = fc.constant<Action>({ do: "give_up", who });
  const interloper = mix(
    [4, step(byHand)],
    [2, step(elsewhere)],
    [2, step(giveUp)],
    [3, lull],
    [1, step(request)],
  );
  const interloping = fc.array(interloper, { minLength: 1, maxLength: 4 }).map((all) => all.flat());
  return mix(
    [3, inOrder(step(request), step(UNKNOWN), step(yes), interloping, mend)],
    [5, inOrder(underFire(request), underFire(answer))],
    [2, inOrder(step(request), underFire(yes), underFire(decision))],
    [2, inOrder(step(request), step(mix([1, BREAK], [1, KILL])), step(yes), mend)],
    [1, twins],
    [2, inOrder(step(aside, request, answer), underFire(answer))],
    [4, underFire(anything)],
    [2, inOrder(step(fc.constant({ do: "release", who })), underFire(aside))],
  );
}

type OnTicket = Extract<Action, { who: string }>;

interface Actions
  extends Record<
    "request" | "yes" | "answer" | "aside" | "operator" | "decision" | "byHand",
    Arbitrary<OnTicket>
  > {
  elsewhere: Arbitrary<Action>;
}

function actionsOn(who: string, { records, setup }: Fixture): Actions {
  const [customerId = ""] = who.split("/");
  const say = (texts: string[]): Arbitrary<OnTicket> =>
    fc.constantFrom(...texts).map((text) => ({ do: "say", who, text }));
  const act = (...kinds: Exclude<OnTicket["do"], "say">[]): Arbitrary<OnTicket> =>
    fc.constantFrom(...kinds).map((kind) => ({ do: kind, who }));
  const own = records.charges.filter((charge) => charge.customerId === customerId);
  const yes = mix([2, say(YES)], [1, act("accept")]);
  return {
    request: say(requestsOf(customerId, records)),
    yes,
    answer: mix([5, yes], [4, say(NOT_A_PLAIN_YES)], [1, act("decline")]),
    aside: say(asides(setup.roster)),
    operator: act(...OPERATIONS),
    decision: act("approve", "approve", "reject"),
    byHand: fc
      .constantFrom(500, undefined)
      .map((amount) => ({ do: "refund_by_hand", who, ...(amount && { amount }) })),
    elsewhere: fc
      .tuple(fc.constantFrom(...(own.length > 0 ? own : records.charges)), fc.boolean())
      .map(([{ id, amount }, all]) => ({
        do: "refund_elsewhere",
        chargeId: id,
        amount: all ? amount : 100,
      })),
  };
}

/** Most turns make a few commits and shop writes, and the longest makes fewer than twelve. */
const KILL_POINT = fc.oneof(fc.nat(4), fc.nat(12));
const KILL = KILL_POINT.map((after): Action => ({ do: "kill", after }));
const RESTART = KILL_POINT.map((after): Action => ({ do: "restart", after }));
const SWEEP = fc.constant<Action>({ do: "sweep" });
const WAIT = fc.constantFrom(0.1, 23, 25, 24 * 40).map((hours): Action => ({ do: "wait", hours }));

/** A shop that hangs is left to the drills, since its timeout is a real wait. */
const BREAK = breakShop("down", "nonsense", "lost_response", "lost_request", "late_write");
const UNKNOWN = breakShop("late_write", "late_write", "lost_request");

function breakShop(...faults: ShopFault[]): Arbitrary<Action> {
  return fc.constantFrom(...faults).map((fault) => ({ do: "break_shop", fault }));
}
