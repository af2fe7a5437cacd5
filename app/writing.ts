import { claim, slugOf } from "../articles/article.ts";
import type { Library } from "../articles/library.ts";
import { type ArticleText, parseWritten, WRITTEN } from "../articles/written.ts";
import type { Dependencies } from "../coordinator/dependencies.ts";
import { listQuestions, readQuestion } from "../coordinator/operators/questions.ts";
import type { WrittenArticle } from "../domain/articles.ts";
import { DeskError } from "../domain/errors.ts";
import type {
  ArticleChange,
  NewArticle,
  QuestionList,
  QuestionsQuery,
  QuestionView,
  Trial,
  TrialRequest,
} from "../domain/questions.ts";
import { cleanText } from "../filters/redact.ts";
import { type ArticleStore, articleStore } from "../store/articles.ts";

/** The console lists them all at once. */
const MAX_WRITTEN = 1_000;
const MAX_ID_CHARS = 50;

type WritingUses = Dependencies & { articles: Partial<Library> };

/** What a lead does about unanswered questions: read them, and write articles that answer them. */
export class Writing {
  readonly #uses: WritingUses;
  readonly #store: ArticleStore;

  constructor(uses: WritingUses) {
    this.#uses = uses;
    this.#store = articleStore(uses.store, uses.clock);
  }

  questions(query: QuestionsQuery): Promise<QuestionList> {
    return listQuestions(this.#uses, query);
  }

  question(id: string, query: QuestionsQuery): Promise<QuestionView> {
    return readQuestion(this.#uses, id, query);
  }

  /** The latest change first. */
  async articles(): Promise<WrittenArticle[]> {
    return (await this.#store.list()).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  /** Stores nothing. */
  async tryOut({ id, question, language, ...given }: TrialRequest): Promise<Trial> {
    const { tryOut } = this.#uses.articles;
    if (!tryOut) throw new DeskError("not_found", "This desk's articles cannot be changed.");
    const name = slugOf(id ?? freeId(given.title, await this.#store.list()));
    const trial = await tryOut(this.#checked({ ...given, id: name }), question, language);
    const matches = trial.matches.map(({ ref, title, heading, text, confident }) => ({
      ...{ ref, title, heading, text, confident },
      isDraft: ref.startsWith(`article:${WRITTEN}/${name}#`),
    }));
    return { matches, warnings: trial.warnings };
  }

  /** Sent again after a lost answer, it gives the article that the first call made. */
  async add({ published, ...given }: NewArticle, operator: string): Promise<WrittenArticle> {
    const all = await this.#store.list();
    const text = this.#checked({ ...given, id: freeId(given.title, all) });
    const same = all.find((it) => isSame(it, { ...text, published }));
    if (same) return same;
    if (all.length >= MAX_WRITTEN) {
      const limit = `The console holds at most ${MAX_WRITTEN} articles.`;
      throw new DeskError("invalid_request", `${limit} Edit one, or put this one in the folder.`);
    }
    const saved = await this.#save({ ...text, published, version: 1 }, operator);
    // A colleague has just taken that id.
    return saved ?? this.add({ ...given, published }, operator);
  }

  async change(
    id: string,
    { version, published, ...given }: ArticleChange,
    operator: string,
  ): Promise<WrittenArticle> {
    const before = await this.#find(id);
    const next = { ...this.#checked({ ...given, id }), published, version: version + 1 };
    if (isSame(before, next)) return before;
    const saved = await this.#save(next, operator, before);
    if (saved) return saved;
    const { updatedBy } = await this.#find(id);
    throw new DeskError("already_decided", `${updatedBy} has changed this article meanwhile.`);
  }

  async #find(id: string): Promise<WrittenArticle> {
    const found = (await this.#store.list()).find((it) => it.id === id);
    if (!found) throw new DeskError("not_found", "There is no such article.");
    return found;
  }

  /** This instance has it at once, and the others at their next look. */
  async #save(
    text: Omit<WrittenArticle, "updatedBy" | "updatedAt">,
    updatedBy: string,
    before?: WrittenArticle,
  ): Promise<WrittenArticle | undefined> {
    const article = { ...text, updatedBy, updatedAt: this.#uses.clock.now().toISOString() };
    const deed = `${verbOf(before, article)} the article ${WRITTEN}/${article.id}.`;
    if (!(await this.#store.save(article, deed))) return undefined;
    await this.#uses.articles.refresh?.();
    return article;
  }

  #checked({ id, title, body, keywords }: ArticleText): ArticleText {
    const text = {
      id,
      title: cleanText(title),
      body: cleanText(body),
      keywords: cleanText(keywords),
    };
    if (text.title && parseWritten(text, this.#uses.settings)?.sections.length) return text;
    const problem = "The article needs a title, and some text that is not a heading.";
    throw new DeskError("invalid_request", problem);
  }
}

function verbOf(before: WrittenArticle | undefined, { published }: WrittenArticle): string {
  if (before?.published) return published ? "Edited" : "Withdrew";
  return published ? "Published" : "Saved a draft of";
}

function freeId(title: string, all: WrittenArticle[]): string {
  const taken = new Map(all.map(({ id }) => [id, 1]));
  return claim(taken, slugOf(slugOf(title).slice(0, MAX_ID_CHARS)));
}

function isSame(a: NewArticle, b: NewArticle): boolean {
  return (["title", "body", "keywords", "published"] as const).every((it) => a[it] === b[it]);
}
