import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { QuestionView, Trial } from "../../../domain/questions.ts";
import { Badge, type Tone } from "../../shared/states.tsx";
import { Panel, Problem } from "../page.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";

export interface Text {
  title: string;
  body: string;
  keywords: string;
}

interface Props {
  text: Text;
  /** The article that the text would replace. */
  id?: string;
  question?: QuestionView;
}

/** Runs the agents' own search, as if the text were published. */
export function TryOut({ text, id, question: group }: Props): JSX.Element {
  const { api } = useSession();
  const field = useId();
  const [question, setQuestion] = useState(group?.text ?? "");
  const [tried, setTried] = useState<{ of: string; trial: Trial }>();
  const { run, busy, error } = useAction();
  const request = { ...text, id, question, language: group?.language };
  // A result is not shown beside words that it was not made from.
  const trial = tried?.of === JSON.stringify(request) ? tried.trial : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      setTried({ of: JSON.stringify(request), trial: await api.post("questions/try", request) });
      return undefined;
    });
  }

  return (
    <Panel title="Try it">
      <form class="labelled" onSubmit={submit}>
        <label for={field} class="visually-hidden">
          A customer's question
        </label>
        <div class="spread">
          <input
            id={field}
            class="field grow"
            dir="auto"
            required
            placeholder="A customer's question"
            list={`${field}-asked`}
            value={question}
            onInput={(event) => setQuestion(event.currentTarget.value)}
          />
          <datalist id={`${field}-asked`}>
            {group?.asked.map((it) => (
              <option key={it.text} value={it.text} />
            ))}
          </datalist>
          <button type="submit" class="button" aria-disabled={busy}>
            Try
          </button>
        </div>
      </form>
      <Problem error={error} />
      <div class="stack tight" role="status">
        {trial ? <Result {...trial} /> : <small>See what an agent's search would find.</small>}
      </div>
    </Panel>
  );
}

function Result({ matches, warnings }: Trial): JSX.Element {
  const [tone, verdict] = verdictOn(matches);
  return (
    <>
      <p class="callout" data-tone={tone}>
        {verdict}
      </p>
      {warnings.map((warning) => (
        <p key={warning} class="callout" data-tone="warn">
          Check the answer: {warning}
        </p>
      ))}
      {matches.map(({ ref, title, heading, text, isDraft }) => (
        <div key={ref} class="found">
          <strong class="user-text">{[...new Set([title, heading])].join(" · ")}</strong>{" "}
          {isDraft && <Badge tone="accent">This article</Badge>}
          <p class="user-text muted" dir="auto">
            {text}
          </p>
        </div>
      ))}
    </>
  );
}

function verdictOn(matches: Trial["matches"]): [Tone, string] {
  const [first] = matches;
  const fix = "Put the customer's words in the title or the keywords.";
  if (first?.isDraft && first.confident) return ["good", "This article answers the question."];
  if (first?.isDraft) {
    return ["warn", `It comes first, but only a language model would answer from it. ${fix}`];
  }
  if (matches.some(({ isDraft }) => isDraft))
    return ["warn", `Another article comes first. ${fix}`];
  return ["bad", `The question does not find this article. ${fix}`];
}
