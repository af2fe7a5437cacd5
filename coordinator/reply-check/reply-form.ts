const MAX_CHARS = 4_000;

const MACHINERY = [
  /<\/?(?:think|thought|reasoning|analysis|scratchpad|tool|function|invoke|parameter|system)[\w:-]*[\s>=/]/i,
  /<[|｜]|\[\/?(?:tool_\w+|inst)\]|\bto=functions\b|\bfunctions\.\w|```(?:json|tool|xml)/i,
  /\{\s*\\?["'][\w-]+\\?["']\s*:/,
  /\b(?:transfer_to|escalate_to|offer|quote|confirm|list|search|read|find)_[a-z]{4,}/i,
  /\b(?:caseFile|customerMessages|signedIn|thisTicket|fromDesk)\b/i,
];

/** Whether the text holds the model's workings, or has run away with itself. */
export function isMalformed(text: string): boolean {
  return text.length > MAX_CHARS || MACHINERY.some((it) => it.test(text)) || repeatsItself(text);
}

function repeatsItself(text: string): boolean {
  if (/(\p{L}.{0,11}?)\1{11}/u.test(text)) return true;
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const pairs = new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
  return words.length >= 12 && pairs.size < words.length * (words.length < 60 ? 0.3 : 0.15);
}
