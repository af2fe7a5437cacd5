/** A subject often holds the order number, so it leads a first message that does not repeat it. */
export function withSubject(subject: string | undefined, text: string): string {
  const topic = (subject ?? "")
    .replaceAll("\u00a0", " ")
    .replaceAll("\0", "")
    .trim()
    .replace(/^(re|fwd?): ?|(\.\.\.|…)$/gi, "");
  if (!topic || text.toLowerCase().includes(topic.toLowerCase())) return text;
  return `${topic}\n\n${text}`;
}
