import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import type { SavedReply, SavedReplyList } from "../../../domain/saved-replies.ts";
import { Confirm, Dialog, FormDialog } from "../dialog.tsx";
import { Await } from "../page.tsx";
import { useSession } from "../session.ts";
import { useLive } from "../use-live.ts";

type Editable = Pick<SavedReply, "title" | "text"> & { id?: string };

interface SavedRepliesProps {
  ticket: OperatorTicket;
  /** What is in the reply box, which a new saved reply starts from. */
  typed: string;
  onChoose(text: string): void;
  onClose(): void;
}

export function SavedReplies({ ticket, typed, onChoose, onClose }: SavedRepliesProps): JSX.Element {
  const { act, operator } = useSession();
  const loaded = useLive<SavedReplyList>("saved-replies", { ticketId: ticket.id });
  const [filter, setFilter] = useState("");
  const [editing, setEditing] = useState<Editable>();
  const [deleting, setDeleting] = useState<SavedReply>();
  if (editing) return <Edit reply={editing} onClose={() => setEditing(undefined)} />;
  if (deleting) {
    const remove = (): Promise<string> =>
      act(`saved-replies/${deleting.id}/delete`).then(() => "The saved reply is deleted.");
    return (
      <Confirm
        title="Delete this saved reply?"
        verb="Delete it"
        onConfirm={remove}
        onClose={() => setDeleting(undefined)}
      >
        <p>“{deleting.title}” goes for the whole team.</p>
      </Confirm>
    );
  }

  const matching = (loaded.value?.replies ?? []).filter(({ title, text }) =>
    `${title} ${text}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const choose = (reply: SavedReply | undefined): void => {
    if (!reply) return;
    onChoose(filledIn(reply.text, { operator, customer: ticket.customer?.name?.split(" ")[0] }));
    onClose();
  };
  return (
    <Dialog title="Saved replies" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          choose(matching[0]);
        }}
      >
        <input
          class="field"
          aria-label="Find a saved reply"
          placeholder="Find one. Enter takes the first."
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </form>
      <Await loaded={loaded}>
        {({ replies }) =>
          matching.length === 0 ? (
            <p class="muted">
              {replies.length > 0 ? "None matches." : "The team has saved none yet."}
            </p>
          ) : (
            <ul class="records saved-replies">
              {matching.map((reply) => (
                <li key={reply.id}>
                  <button type="button" class="choice" onClick={() => choose(reply)}>
                    <strong class="clipped">{reply.title}</strong>
                    <small class="clipped">{reply.text}</small>
                  </button>
                  <button
                    type="button"
                    class="button quiet small"
                    aria-label={`Edit ${reply.title}`}
                    onClick={() => setEditing(reply)}
                  >
                    Edit
                  </button>
                  <button
                    type="button"
                    class="button quiet small"
                    aria-label={`Delete ${reply.title}`}
                    onClick={() => setDeleting(reply)}
                  >
                    Delete
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Await>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
        <button type="button" class="button" onClick={() => setEditing({ title: "", text: typed })}>
          New saved reply
        </button>
      </div>
    </Dialog>
  );
}

/** A name that is not known goes, with the space before it: "Hello {customer}," becomes "Hello,". */
function filledIn(text: string, names: Record<string, string | undefined>): string {
  return text.replace(/( ?)\{(customer|operator)\}/g, (_, space, key) =>
    names[key] ? space + names[key] : "",
  );
}

function Edit({ reply, onClose }: { reply: Editable; onClose(): void }): JSX.Element {
  const { act } = useSession();
  const [title, setTitle] = useState(reply.title);
  const [text, setText] = useState(reply.text);
  const id = useId();
  const path = reply.id ? `saved-replies/${reply.id}` : "saved-replies";
  const save = (): Promise<string> => act(path, { title, text }).then(() => "The reply is saved.");
  return (
    <FormDialog
      title={reply.id ? "Edit the saved reply" : "New saved reply"}
      verb="Save"
      onConfirm={save}
      onClose={onClose}
    >
      <div class="labelled">
        <label for={`${id}-title`}>Title</label>
        <input
          id={`${id}-title`}
          class="field"
          required
          maxLength={128}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </div>
      <div class="labelled">
        <label for={`${id}-text`}>Text</label>
        <textarea
          id={`${id}-text`}
          class="field"
          required
          dir="auto"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <small>
          {"{customer}"} becomes their first name, and {"{operator}"} your own name.
        </small>
      </div>
    </FormDialog>
  );
}
