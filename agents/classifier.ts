/** How strongly a text shows each feature. */
export type Features = ReadonlyMap<string, number>;

/** Gives the probability of each class, in the order in which the classes were given. */
export type Classifier = (features: Features) => number[];

interface Term {
  /** One weight a class. */
  weights: Float64Array;
  value: number;
}

const EPOCHS = 12;
const LEARNING_RATE = 1.5;
/** A class with fewer examples has them repeated, so that the large classes do not drown it. */
const FEWEST_EXAMPLES = 24;
const GOLDEN_RATIO = 0.618033988749895;

/** Softmax regression on TF-IDF vectors. It has no bias, so no evidence gives an even spread. */
export function trainClassifier(classes: readonly (readonly Features[])[]): Classifier {
  const all = classes.flat();
  const counts = new Map<string, number>();
  for (const features of all) {
    for (const name of features.keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const rarityOf = (count: number): number => 1 + Math.log((all.length + 1) / (count + 1));
  const learned = new Map<string, { weights: Float64Array; rarity: number }>();
  for (const [name, count] of counts) {
    learned.set(name, { weights: new Float64Array(classes.length), rarity: rarityOf(count) });
  }

  function termsOf(features: Features): Term[] {
    const terms: Term[] = [];
    let squares = 0;
    for (const [name, strength] of features) {
      const known = learned.get(name);
      // What was never seen still counts towards the length, and so lowers the confidence.
      const value = strength * (known?.rarity ?? rarityOf(0) / 2);
      squares += value * value;
      if (known) terms.push({ weights: known.weights, value });
    }
    for (const term of terms) term.value /= Math.sqrt(squares);
    return terms;
  }

  const lessons = classes
    .flatMap((examples, label) => {
      const once = examples.map((features) => ({ label, terms: termsOf(features) }));
      return Array.from({ length: Math.ceil(FEWEST_EXAMPLES / (once.length || 1)) }, () => once);
    })
    .flat()
    // Mixes the classes evenly, and the same way every time.
    .map((lesson, index) => ({ lesson, place: (index * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.place - b.place);

  const scores = new Float64Array(classes.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { lesson } of lessons) {
      predict(lesson.terms, scores);
      scores[lesson.label] = (scores[lesson.label] ?? 0) - 1;
      for (const { weights, value } of lesson.terms) add(weights, scores, -LEARNING_RATE * value);
    }
  }
  return (features) => {
    predict(termsOf(features), scores);
    return [...scores];
  };
}

/** Writes the probabilities into `scores`: training would otherwise spend its time allocating. */
function predict(terms: Term[], scores: Float64Array): void {
  scores.fill(0);
  for (const { weights, value } of terms) add(scores, weights, value);
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    const odds = Math.exp(scores[at] ?? 0);
    scores[at] = odds;
    total += odds;
  }
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) / total;
}

function add(target: Float64Array, source: Float64Array, times: number): void {
  for (let at = 0; at < target.length; at++) {
    target[at] = (target[at] ?? 0) + (source[at] ?? 0) * times;
  }
}
