import { setTimeout as sleep } from "node:timers/promises";
import { type Chat, type Running, type Setup, withContender } from "./process.ts";
import { QUESTION, REQUEST } from "./script.ts";

const CLIENTS = 32;
const WARM_UP_MS = 10_000;
const MEASURE_MS = 10_000;
const SAMPLES = 300;

export interface Finding {
  measure: string;
  target: string;
  result: string;
  met: boolean;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Keeps 32 clients opening tickets while `goOn` holds, and returns how many turns they took. */
async function crowd(
  running: Running,
  messages: string[],
  goOn: (turns: number) => boolean,
): Promise<number> {
  let turns = 0;
  const client = async (): Promise<void> => {
    while (goOn(turns)) {
      const chat = await running.chat();
      for (const message of messages) await chat.say(message);
      turns += messages.length;
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return turns;
}

function turnsASecond(name: Setup["name"]): Promise<number> {
  return withContender({ name }, async (running) => {
    const during = (ms: number): Promise<number> => {
      const end = performance.now() + ms;
      return crowd(running, [REQUEST, QUESTION], () => performance.now() < end);
    };
    await during(WARM_UP_MS);
    const began = performance.now();
    return ((await during(MEASURE_MS)) * 1000) / (performance.now() - began);
  });
}

export async function throughput(): Promise<Finding> {
  const desk = await turnsASecond("desk");
  const swarm = await turnsASecond("LangGraph swarm");
  const floor = await turnsASecond("bare SDK");
  const rates = `${desk.toFixed(0)} against ${swarm.toFixed(0)}; the bare SDK in memory, ${floor.toFixed(0)}`;
  return {
    measure: `Durable turns a second, ${CLIENTS} clients, instant model`,
    target: "at least 3× LangGraph swarm",
    result: `${(desk / swarm).toFixed(2)}× (${rates})`,
    met: desk >= 3 * swarm,
  };
}

/** Many short tickets and one long one take turns, so that drift in the machine hits both alike. */
export function longTicket(): Promise<Finding> {
  return withContender({ name: "desk" }, async (running) => {
    const grown = async (messages: number): Promise<Chat> => {
      const chat = await running.chat();
      for (let said = 0; said < messages; said += 2) await chat.say(said ? QUESTION : REQUEST);
      return chat;
    };
    const long = { chat: await grown(1_000), times: [] as number[], chars: 0 };
    const short = { ...long, times: [] as number[] };
    for (let sample = 0; sample < SAMPLES; sample += 1) {
      if (sample % 5 === 0) short.chat = await grown(46);
      for (const side of [long, short]) {
        side.times.push(await timed(() => side.chat.say(QUESTION)));
        side.chars = (await running.stats()).promptChars;
      }
    }
    const time = percentile(long.times, 0.5) / percentile(short.times, 0.5);
    const size = long.chars / short.chars;
    return {
      measure: "A turn's time and prompt size, at 1,000 messages against 50",
      target: "at most 1.5×",
      result: `${time.toFixed(2)}× and ${size.toFixed(2)}×`,
      met: time <= 1.5 && size <= 1.5,
    };
  });
}

/** Both stores are filled through the API, and then take turns. */
export function manyTickets(): Promise<Finding> {
  const filled = <T>(tickets: number, work: (running: Running) => Promise<T>): Promise<T> =>
    withContender({ name: "desk" }, async (running) => {
      await crowd(running, [REQUEST], (turns) => turns < tickets);
      return work(running);
    });
  return filled(100_000, (large) =>
    filled(1_000, async (small) => {
      const sides = [large, small].map((running) => ({ running, times: [] as number[] }));
      for (let sample = 0; sample < SAMPLES; sample += 1) {
        for (const { running, times } of sides) {
          const chat = await running.chat();
          times.push(await timed(() => chat.say(REQUEST)));
        }
      }
      const [many = 0, few = 0] = sides.map(({ times }) => percentile(times, 0.5));
      return {
        measure: "A turn's time, at 100,000 stored tickets against 1,000",
        target: "at most 1.5×",
        result: `${(many / few).toFixed(2)}× (${many.toFixed(1)} ms against ${few.toFixed(1)} ms)`,
        met: many <= 1.5 * few,
      };
    }),
  );
}

export function openChats(): Promise<Finding> {
  const [chats, everyMs, modelMs, rounds] = [1_000, 10_000, 800, 6];
  return withContender({ name: "desk", modelMs }, async (running) => {
    const overheads: number[] = [];
    let lost = 0;
    const start = performance.now();
    const customer = async (index: number): Promise<void> => {
      const chat = await running.chat();
      for (let round = 0; round <= rounds; round += 1) {
        await sleep(start + everyMs * (round + index / chats) - performance.now());
        const ms = await timed(() => chat.say(round ? QUESTION : REQUEST)).catch(() => undefined);
        // The first round opens the chats and warms the server up, and is not timed.
        if (ms === undefined) lost += 1;
        else if (round === 0) chat.follow();
        else overheads.push(ms - modelMs);
      }
    };
    await Promise.all(Array.from({ length: chats }, (_, index) => customer(index)));
    const p99 = percentile(overheads, 0.99);
    const { peakMegabytes } = await running.stats();
    return {
      measure: "1,000 open chats, each sending every 10 s, with an 800 ms model",
      target: "nothing lost, p99 under 100 ms above the model's time, under 400 MB",
      result: `${lost} of ${chats * (rounds + 1)} lost, p99 ${p99.toFixed(0)} ms above, ${peakMegabytes.toFixed(0)} MB`,
      met: lost === 0 && p99 < 100 && peakMegabytes < 400,
    };
  });
}
