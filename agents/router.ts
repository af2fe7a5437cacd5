import { sum } from "../domain/money.ts";
import { type Features, trainClassifier } from "./classifier.ts";
import { gistOf } from "./gist.ts";
import type { Roster } from "./roster.ts";
import { createSpeller, FILLER, plain } from "./words.ts";

export interface Route {
  topic: string;
  agent: string;
  /** From 0 to 1: how likely it is that the message is this agent's, on whichever topic. */
  confidence: number;
  /** Whether code may act on `agent`, and on whether `topic` is `person`, with no model to judge. */
  confident: boolean;
}

export interface Router {
  route(text: string): Route;
  /** The part of a message that is routed: all but its hello and its sign-off. */
  gistOf(text: string): string;
}

/** The topic of a request for a human. It is weighed apart from its owner's other topics. */
export const PERSON_TOPIC = "person";

const CONFIDENT = 0.72;
/** A long message is judged by this much of its start and of its end, where the request stands. */
const EDGE_CHARS = 400;
/** "The lamp" picks one of several things, and does not say what is wanted with it. */
const POINTS = /^(?:just |only |solo )?(?:the|that|el|la|los|las) \S+(?: ones?)?$/;
const REMEMBERED = 64;
const STEM_CHARS = 5;
const FILLER_STRENGTH = 0.5;
const PAIR_STRENGTH = 0.6;

const routers = new WeakMap<Roster, Router>();

/** A deterministic router that knows only the roster's example messages. One is kept a roster. */
export function createRouter(roster: Roster): Router {
  const router = routers.get(roster) ?? learn(roster);
  routers.set(roster, router);
  return router;
}

function learn(roster: Roster): Router {
  const topics = roster.agents.flatMap(({ name, owns }) =>
    owns.map((topic) => ({
      topic,
      agent: name,
      destination: topic === PERSON_TOPIC ? "" : name,
      examples: (roster.topics[topic]?.examples ?? []).map(wordsOf),
    })),
  );
  const vocabulary = topics.flatMap(({ examples }) => examples.flat());
  const stems = new Set(vocabulary.map(stem));
  const spell = createSpeller([...commonestFirst(vocabulary), ...FILLER]);
  const classify = trainClassifier(topics.map(({ examples }) => examples.map(featuresOf)));
  const [first] = roster.agents;
  const topic = first.owns.includes("other") ? "other" : (first.owns[0] ?? "other");
  const unknown: Route = { topic, agent: first.name, confidence: 0, confident: false };

  function judge(text: string): Route {
    const words = wordsOf(edgesOf(text)).map(spell);
    const known = words.filter((word) => stems.has(stem(word)));
    if (known.length === 0) return unknown;

    const chances = classify(featuresOf(words));
    const scored = topics.map((entry, index) => ({ ...entry, chance: chances[index] ?? 0 }));
    const [best] = scored
      .map(({ topic, agent, destination, chance }) => {
        const confidence = sum(scored, (it) => (it.destination === destination ? it.chance : 0));
        return { topic, agent, confidence, chance };
      })
      .sort((a, b) => b.confidence - a.confidence || b.chance - a.chance);
    if (!best) return unknown;
    const { topic, agent, confidence } = best;
    const hasSubject = known.some((word) => !FILLER.has(word)) && !POINTS.test(words.join(" "));
    return { topic, agent, confidence, confident: hasSubject && confidence >= CONFIDENT };
  }
  const read = remembering(judge);
  const gist = remembering((text) => gistOf(text, read));
  return { route: (text) => read(gist(text)), gistOf: gist };
}

/** A message is routed many times in a turn: at each transfer, and by the stub at each call. */
function remembering<Found>(find: (text: string) => Found): (text: string) => Found {
  const recent = new Map<string, Found>();
  return (text) => {
    if (recent.size >= REMEMBERED) recent.clear();
    const found = recent.get(text) ?? find(text);
    recent.set(text, found);
    return found;
  };
}

function edgesOf(text: string): string {
  if (text.length <= 2 * EDGE_CHARS) return text;
  return `${text.slice(0, EDGE_CHARS)} ${text.slice(-EDGE_CHARS)}`;
}

/** Whatever holds a digit is an id, an amount or a date, and says nothing of the topic. */
function wordsOf(text: string): string[] {
  const words = plain(text).match(/[\p{L}\p{N}_]+(?:-\p{N}+)*/gu) ?? [];
  return words.filter((word) => !/[\p{N}_]/u.test(word));
}

/** Crude, and the same in every language: "cancelled" and "cancelar" both give "cance". */
function stem(word: string): string {
  return word.replace(/(?<=...)(?:ing|ed|s)$/, "").slice(0, STEM_CHARS);
}

function featuresOf(words: string[]): Features {
  const features = new Map<string, number>();
  let previous = "^";
  for (const word of words) {
    const root = stem(word);
    if (FILLER.has(word)) features.set(word, FILLER_STRENGTH);
    else features.set(word, FILLER_STRENGTH).set(`${root}~`, 1);
    features.set(`${previous} ${root}`, PAIR_STRENGTH);
    previous = root;
  }
  return features;
}

function commonestFirst(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}
