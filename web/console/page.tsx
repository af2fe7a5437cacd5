import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ApiError } from "../shared/api.ts";
import { formatTime } from "../shared/format.ts";
import { Badge, Failure, Loading } from "../shared/states.tsx";
import type { Loaded } from "../shared/use-load.ts";
import type { Label } from "./labels.ts";

/** Takes the focus when a page opens, which is how a screen reader learns that one has. */
export function Title({ text }: { text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${text} · Console`;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1} dir="auto">
      {text}
    </h1>
  );
}

interface PageProps {
  title: string;
  about?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, tools, children }: PageProps): JSX.Element {
  return (
    <div class="page">
      <header class="page-head">
        <div>
          <Title text={title} />
          {about && <p class="muted">{about}</p>}
        </div>
        {tools}
      </header>
      {children}
    </div>
  );
}

export function Panel(props: Omit<PageProps, "about">): JSX.Element {
  return (
    <section class="card panel">
      <header>
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

/** Shows what has loaded, or that it is loading, or why it has not. */
export function Await<T>(props: {
  loaded: Loaded<T>;
  children(value: T): ComponentChildren;
}): JSX.Element {
  const { value, error, reload } = props.loaded;
  if (value === undefined) {
    return error ? <Failure message={error.message} onRetry={reload} /> : <Loading />;
  }
  return (
    <>
      {error && (
        <p class="callout" data-tone="warn" role="alert">
          This may be out of date. {error.message}
        </p>
      )}
      {props.children(value)}
    </>
  );
}

export function Problem({ error }: { error?: ApiError }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="callout" data-tone="bad" role="alert">
      {error.message}
      {error.code === "network" && " It may still have gone through."}
    </p>
  );
}

export interface Tab {
  text: string;
  href: string;
  current: boolean;
  count?: number;
  urgent?: boolean;
}

export function Tabs(props: { label: string; tabs: Tab[]; class?: string }): JSX.Element {
  return (
    <nav class={props.class ?? "tabs"} aria-label={props.label}>
      {props.tabs.map(({ text, href, current, count, urgent }) => (
        <a key={text} href={href} aria-current={current ? "true" : undefined}>
          {text} <Count count={count} urgent={urgent} />
        </a>
      ))}
    </nav>
  );
}

export function Count({ count, urgent }: Pick<Tab, "count" | "urgent">): JSX.Element | null {
  if (!count) return null;
  return (
    <span class="count" data-tone={urgent ? "bad" : undefined}>
      {count.toLocaleString()}
    </span>
  );
}

export function Status({ text, tone }: Label): JSX.Element {
  return <Badge tone={tone}>{text}</Badge>;
}

export function Time({ at }: { at: string }): JSX.Element {
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {formatTime(at)}
    </time>
  );
}

/** Terms and their values. One with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): JSX.Element {
  const known = Object.entries(facts).filter(([, value]) => value);
  return (
    <dl class="facts">
      {known.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Refs({ refs }: { refs: readonly string[] }): JSX.Element {
  return (
    <span class="refs">
      {refs.map((ref) => (
        <code key={ref}>{ref}</code>
      ))}
    </span>
  );
}

/** Pages of a list that is read by cursor. `link` gives the address of one, or of the first. */
export function Pager(props: {
  cursor?: string;
  next?: string;
  link(cursor?: string): string;
}): JSX.Element | null {
  const { cursor, next, link } = props;
  if (!cursor && !next) return null;
  return (
    <nav class="pager" aria-label="Pages">
      {cursor && (
        <a class="button" href={link()}>
          First page
        </a>
      )}
      {next && (
        <a class="button" href={link(next)} onClick={() => scrollTo(0, 0)}>
          Next page
        </a>
      )}
    </nav>
  );
}
