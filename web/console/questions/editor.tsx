import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { WrittenArticle } from "../../../domain/articles.ts";
import type { QuestionView } from "../../../domain/questions.ts";
import { ApiError } from "../../shared/api.ts";
import { memory } from "../../shared/memory.ts";
import { useLoad } from "../../shared/use-load.ts";
import { Confirm } from "../dialog.tsx";
import { counted, shortId } from "../labels.ts";
import { Await, Page, Panel, Problem } from "../page.tsx";
import { ticketLink, withQuery } from "../route.ts";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { type Text, TryOut } from "./try-out.tsx";

const ARTICLES = "#/questions/articles";

/** An article is written from a question, from an earlier version, or from nothing. */
interface Start {
  question?: QuestionView;
  article?: WrittenArticle;
}

/** What has been typed, and the version that it was typed over. */
type Typed = Text & { version?: number };

export function Editor({ params }: { params: URLSearchParams }): JSX.Element {
  const { api } = useSession();
  const [articleId, questionId] = [params.get("article"), params.get("question")];
  const loaded = useLoad<Start>("start", async (signal) => {
    if (questionId) {
      const query = { days: params.get("days"), lacks: params.get("lacks") };
      const path = withQuery(`questions/${encodeURIComponent(questionId)}`, query);
      return { question: await api.get<QuestionView>(path, signal) };
    }
    if (!articleId) return {};
    const { articles } = await api.get<{ articles: WrittenArticle[] }>("articles", signal);
    const article = articles.find(({ id }) => id === articleId);
    if (!article) throw new ApiError("not_found", "There is no such article.");
    return { article };
  });
  const back = (
    <a class="button" href={questionId ? "#/questions" : ARTICLES}>
      {questionId ? "All questions" : "All articles"}
    </a>
  );
  return (
    <Page title={articleId ? "Edit an article" : "Write an article"} tools={back}>
      <Await loaded={loaded}>{(start) => <Form {...start} reload={loaded.reload} />}</Await>
    </Page>
  );
}

function Form({ question, article, reload }: Start & { reload(): void }): JSX.Element {
  const { act } = useSession();
  const kept = memory<Typed>("sessionStorage", `article ${article?.id ?? question?.text ?? ""}`);
  const [typed, setTyped] = useState(kept.read);
  const [withdrawing, setWithdrawing] = useState(false);
  const { run, busy, error } = useAction();
  const {
    title = question?.text ?? "",
    body = question?.replies[0]?.text ?? "",
    keywords = "",
    version,
  } = typed ?? article ?? {};
  const text = { title, body, keywords };
  const overtaken = article && version !== article.version;

  function keep(next: Typed | undefined): void {
    kept.write(next);
    setTyped(next);
  }
  const change = (part: Partial<Typed>): void => keep({ ...text, version, ...part });

  const path = article ? `articles/${encodeURIComponent(article.id)}` : "articles";
  async function save(published: boolean): Promise<string> {
    await act(path, { ...text, version, published }).catch((thrown: ApiError) => {
      if (thrown.code !== "already_decided") throw thrown;
      change({});
      reload();
      throw new ApiError(thrown.code, `Not saved. ${thrown.message}`);
    });
    keep(undefined);
    location.hash = ARTICLES;
    return published ? "Published. The agents use it from now on." : "Saved, and not published.";
  }
  /** What has been typed stays here, unsaved. */
  async function withdraw(): Promise<string> {
    const saved = await act<WrittenArticle>(path, { ...article, published: false }).finally(reload);
    if (typed && !overtaken) change({ version: saved.version });
    location.hash = ARTICLES;
    return "Withdrawn. The agents no longer use it.";
  }

  return (
    <div class="article-editor">
      <form
        class="card panel"
        aria-label="Article"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => save(true));
        }}
      >
        <Field label="Title" value={title} onInput={(it) => change({ title: it })} />
        <Field
          label="Answer"
          hint="Any customer may be quoted this, so take out names and order numbers. Markdown headings start new sections."
          long
          value={body}
          onInput={(it) => change({ body: it })}
        />
        <Field
          label="Keywords"
          hint="Optional. Words that customers use and the answer lacks. They are never shown."
          optional
          value={keywords}
          onInput={(it) => change({ keywords: it })}
        />
        <Problem error={error} />
        {overtaken && (
          <div class="callout stack tight" data-tone="warn">
            <strong>{article.updatedBy} has saved another version:</strong>
            <blockquote class="user-text" dir="auto">
              {`${article.title}\n${article.body}`}
            </blockquote>
            <div class="actions">
              <button type="button" class="button small" onClick={() => keep(undefined)}>
                Use theirs
              </button>
              <button
                type="button"
                class="button small"
                onClick={() => change({ version: article.version })}
              >
                Keep mine
              </button>
            </div>
          </div>
        )}
        <div class="actions">
          {article?.published ? (
            <button type="button" class="button danger" onClick={() => setWithdrawing(true)}>
              Withdraw
            </button>
          ) : (
            <button
              type="button"
              class="button"
              aria-disabled={busy}
              onClick={() => run(() => save(false))}
            >
              Save for later
            </button>
          )}
          <button type="submit" class="button primary" aria-disabled={busy}>
            Publish
          </button>
        </div>
      </form>
      <div class="stack">
        <TryOut text={text} id={article?.id} question={question} />
        {question && (
          <Replies
            question={question}
            body={body}
            onAdd={(reply) => change({ body: `${body}\n\n${reply}`.trim() })}
          />
        )}
      </div>
      {withdrawing && (
        <Confirm
          title="Withdraw this article?"
          verb="Withdraw"
          onConfirm={withdraw}
          onClose={() => setWithdrawing(false)}
        >
          <p>The agents stop using it. It stays on the list, and can be published again.</p>
        </Confirm>
      )}
    </div>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  long?: boolean;
  optional?: boolean;
  value: string;
  onInput(value: string): void;
}

function Field({ label, hint, long, optional, value, onInput }: FieldProps): JSX.Element {
  const id = useId();
  const common = {
    ...{ id, value, class: "field", dir: "auto" as const, required: !optional },
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {long ? (
        <textarea {...common} />
      ) : (
        // Enter in a one-line field would publish what is half written.
        <input {...common} onKeyDown={(event) => event.key === "Enter" && event.preventDefault()} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface RepliesProps {
  question: QuestionView;
  body: string;
  onAdd(reply: string): void;
}

function Replies({ question: { replies, tickets }, body, onAdd }: RepliesProps): JSX.Element {
  return (
    <Panel title="What your team replied" tools={<small>{counted(tickets, "ticket")}</small>}>
      {replies.length === 0 && <p class="muted">Nobody has answered this by hand yet.</p>}
      {replies.map(({ ticketId, author, text }) => {
        const used = body.includes(text);
        return (
          <div key={text} class="stack tight">
            <blockquote class="user-text" dir="auto">
              {text}
            </blockquote>
            <div class="spread">
              <small>
                {author} · <a href={ticketLink(ticketId)}>Ticket {shortId(ticketId)}</a>
              </small>
              <button
                type="button"
                class="button small"
                aria-disabled={used}
                onClick={() => used || onAdd(text)}
              >
                {used ? "In the answer" : "Add to the answer"}
              </button>
            </div>
          </div>
        );
      })}
    </Panel>
  );
}
