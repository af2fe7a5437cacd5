import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { OperatorTicket, TagChange } from "../../../domain/operator.ts";
import { Icon } from "../../shared/icons.tsx";
import { useLoad } from "../../shared/use-load.ts";
import { Panel, Problem } from "../page.tsx";
import { withQuery } from "../route.ts";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";

export function Tags({ ticket: { id, tags } }: { ticket: OperatorTicket }): JSX.Element {
  const { act, api } = useSession();
  const { run, busy, error } = useAction();
  const inUse = useLoad("tags", (signal) => api.get<{ tags: string[] }>("tags", signal)).value;
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();
  const change = (request: TagChange, notice: string): void =>
    run(async () => {
      await act(`tickets/${id}/tags`, request);
      if (request.add) setText("");
      field.current?.focus();
      return notice;
    });
  const add = (event: Event): void => {
    event.preventDefault();
    const typed = text.split(",").filter((it) => it.trim());
    if (typed.length > 0) change({ add: typed }, "Tagged.");
  };
  return (
    <Panel title="Tags">
      {tags.length > 0 && (
        <ul class="badges">
          {tags.map((tag) => (
            <li key={tag} class="badge tag">
              <a href={withQuery("#/queue", { tag })}>{tag}</a>
              <button
                type="button"
                aria-label={`Remove the tag ${tag}`}
                onClick={() => change({ remove: [tag] }, "The tag is removed.")}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <form class="spread" onSubmit={add}>
        <input
          ref={field}
          class="field grow"
          aria-label="New tag"
          placeholder="Such as vip"
          list={listId}
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <datalist id={listId}>
          {inUse?.tags.map((tag) => tags.includes(tag) || <option key={tag} value={tag} />)}
        </datalist>
        <button type="submit" class="button" aria-disabled={busy}>
          Add tag
        </button>
      </form>
      <Problem error={error} />
    </Panel>
  );
}
