import type { JSX } from "preact";
import type { WrittenArticle } from "../../../domain/articles.ts";
import type { QuestionList } from "../../../domain/questions.ts";
import { Badge, Empty } from "../../shared/states.tsx";
import { counted } from "../labels.ts";
import { Await, Page, Tabs, Time } from "../page.tsx";
import { ticketLink, withQuery } from "../route.ts";
import { useLive } from "../use-live.ts";
import { Editor } from "./editor.tsx";

const PERIODS = ["7", "30", "90"];

/** Grouping reads thousands of questions, so a busy desk is not asked at every change. */
const REST_MS = 10_000;

const VIEWS = {
  unanswered: {
    text: "Unanswered",
    about: "What customers asked and the agents could not answer, most asked first.",
  },
  requests: {
    text: "Not done",
    about: "What customers wanted done and the agents could not do, most asked first.",
  },
  articles: {
    text: "Your articles",
    about: "Written here. The agents use them beside those in the desk's folder.",
  },
};

export function Questions(props: { view?: string; params: URLSearchParams }): JSX.Element {
  const { params } = props;
  if (props.view === "write") return <Editor key={String(params)} params={params} />;
  const view = props.view === "requests" || props.view === "articles" ? props.view : "unanswered";
  const days = PERIODS.find((it) => it === params.get("days")) ?? "30";
  const tabs = Object.entries(VIEWS).map(([name, { text }]) => ({
    text,
    href: withQuery(`#/questions/${name}`, { days: params.get("days") }),
    current: name === view,
  }));
  const periods = PERIODS.map((it) => ({
    text: `${it} days`,
    href: withQuery(`#/questions/${view}`, { days: it }),
    current: it === days,
  }));
  const tools =
    view === "articles" ? (
      <a class="button" href="#/questions/write">
        New article
      </a>
    ) : (
      <Tabs label="Period" class="segments" tabs={periods} />
    );
  return (
    <Page title="Questions" about={VIEWS[view].about} tools={tools}>
      <Tabs label="Views" tabs={tabs} />
      <div class="card">
        {view === "articles" ? (
          <Written />
        ) : (
          <Groups days={days} lacks={view === "requests" ? "action" : "article"} />
        )}
      </div>
    </Page>
  );
}

function Groups({ days, lacks }: { days: string; lacks: string }): JSX.Element {
  const loaded = useLive<QuestionList>(withQuery("questions", { days, lacks }), {
    restMs: REST_MS,
  });
  return (
    <Await loaded={loaded}>
      {({ groups, total }) =>
        groups.length > 0 ? (
          <ol class="rows" aria-label="Questions">
            {groups.map((group) => (
              <Group
                key={group.text}
                group={group}
                write={withQuery("#/questions/write", { question: group.id, days, lacks })}
              />
            ))}
            {total > groups.length && (
              <li class="question muted">
                And {(total - groups.length).toLocaleString()} more, asked no more often.
              </li>
            )}
          </ol>
        ) : (
          <Empty title={`Nothing in the last ${days} days`}>
            Whatever the agents cannot help with is listed here.
          </Empty>
        )
      }
    </Await>
  );
}

function Group(props: { group: QuestionList["groups"][number]; write: string }): JSX.Element {
  const { text, tickets, lastAskedAt, asked, answeredBy } = props.group;
  return (
    <li class="question">
      <div class="grow">
        <h2 class="user-text" dir="auto">
          {text}
        </h2>
        <details>
          <summary>
            {counted(tickets, "ticket")} · last <Time at={lastAskedAt} />
          </summary>
          <ul class="wordings">
            {asked.map((it) => (
              <li key={it.text}>
                <a class="user-text" dir="auto" href={ticketLink(it.ticketId)}>
                  {it.text}
                </a>
              </li>
            ))}
          </ul>
        </details>
        {answeredBy && (
          <small class="user-text">
            <Badge tone="good">Answered now</Badge>{" "}
            {[...new Set([answeredBy.title, answeredBy.heading])].join(" · ")}
          </small>
        )}
      </div>
      <div class="actions">
        <a class={answeredBy ? "button quiet" : "button"} href={props.write}>
          Write an article<span class="visually-hidden">: {text}</span>
        </a>
      </div>
    </li>
  );
}

function Written(): JSX.Element {
  const loaded = useLive<{ articles: WrittenArticle[] }>("articles", { restMs: REST_MS });
  return (
    <Await loaded={loaded}>
      {({ articles }) =>
        articles.length > 0 ? (
          <ul class="rows" aria-label="Articles">
            {articles.map(({ id, title, published, updatedBy, updatedAt }) => (
              <li key={id} class="question">
                <div class="grow">
                  <h2 class="user-text" dir="auto">
                    {title}
                  </h2>
                  <small>
                    <Badge tone={published ? "good" : "neutral"}>
                      {published ? "Published" : "Not published"}
                    </Badge>{" "}
                    {updatedBy} · <Time at={updatedAt} />
                  </small>
                </div>
                <div class="actions">
                  <a class="button" href={withQuery("#/questions/write", { article: id })}>
                    Edit<span class="visually-hidden">: {title}</span>
                  </a>
                </div>
              </li>
            ))}
          </ul>
        ) : (
          <Empty title="No article has been written here">
            Start from an unanswered question, and your team's replies are the first draft.
          </Empty>
        )
      }
    </Await>
  );
}
