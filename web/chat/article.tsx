import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Citation } from "../../domain/articles.ts";
import type { ArticleView } from "../../domain/chat-page.ts";
import { linksIn } from "../../domain/links.ts";
import type { Api } from "../shared/api.ts";
import { Loading } from "../shared/states.tsx";
import { useLoad } from "../shared/use-load.ts";
import { LinkedText } from "./linked-text.tsx";
import { LoadFailure } from "./load-failure.tsx";
import { Overlay } from "./overlay.tsx";
import type { Wording } from "./wording.ts";

interface Props {
  citation: Citation;
  api: Api;
  words: Wording;
  onClose(): void;
}

/** Opens at the part that was cited. */
export function Article({ citation, api, words, onClose }: Props): JSX.Element {
  const text = useRef<HTMLElement>(null);
  const { value, error, reload } = useLoad(citation.ref, (signal) =>
    api.get<ArticleView>(`api/articles/${encodeURIComponent(citation.ref)}`, signal),
  );
  useLayoutEffect(() => text.current?.focus(), []);
  useEffect(() => {
    text.current?.querySelector(".cited")?.scrollIntoView({ block: "nearest" });
  }, [value]);

  return (
    <Overlay label={citation.title} heading={words.source} {...{ words, onClose }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <article tabIndex={0} ref={text}>
        <h2 class="user-text">{citation.title}</h2>
        {value?.sections.map(({ heading, text, cited }, index) => (
          <section key={index} class={cited ? "cited" : undefined}>
            {heading && <h3 class="user-text">{heading}</h3>}
            <p class="user-text">
              <LinkedText text={text} links={linksIn(text)} />
            </p>
          </section>
        ))}
        {citation.url && /^https?:/.test(citation.url) && (
          <a href={citation.url} target="_blank" rel="noreferrer">
            {words.readOnSite}
          </a>
        )}
        {error && <LoadFailure words={words} error={error} onRetry={reload} />}
        {!value && !error && <Loading label={words.working} />}
      </article>
    </Overlay>
  );
}
