import type { Articles } from "../domain/articles.ts";
import type { ArticleView } from "../domain/chat-page.ts";
import { DeskError } from "../domain/errors.ts";

/** The whole article that a citation points into, under its headings, with the cited part marked. */
export function articleView(articles: Articles, ref: string): ArticleView {
  const name = ref.replace(/^article:/, "");
  const [file] = name.split("#");
  const whole = articles.read(`article:${file}`);
  const cited = articles.read(`article:${name}`);
  if (!whole || !cited) throw new DeskError("not_found", "There is no such article.");

  const sections: ArticleView["sections"] = [];
  for (const block of whole.text.split("\n\n")) {
    const [line = "", ...rest] = block.split("\n");
    const last = sections.at(-1);
    if (rest.length > 0 && articles.read(`${whole.ref}#${line}`)?.heading === line) {
      sections.push({ heading: line, text: rest.join("\n"), cited: line === cited.heading });
    } else if (last) last.text += `\n\n${block}`;
    else sections.push({ text: block, cited: cited !== whole && cited.heading === whole.title });
  }
  // A long article is kept only up to a point, and the citation may lie beyond it.
  if (cited !== whole && !sections.some((section) => section.cited)) {
    sections.push({ heading: cited.heading, text: cited.text, cited: true });
  }
  return { title: whole.title, sections };
}
