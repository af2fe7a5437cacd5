import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { AttachButton, takesFiles, UploadList } from "../../shared/files/uploads.tsx";
import { openDialog } from "../dialog.tsx";
import { FILE_WORDS, useReplyFiles } from "../files.tsx";
import { useSession } from "../session.ts";
import { sendOnce } from "../unsent.ts";
import { useAction } from "../use-action.ts";
import { useUnsent } from "../use-unsent.ts";
import { NotSent } from "./not-sent.tsx";
import { SavedReplies } from "./saved-replies.tsx";
import { appended, keysOf } from "./typed.ts";

const MODES = {
  reply: { tab: "Reply", field: "Reply to the customer", verb: "Send reply", done: "Reply sent." },
  note: {
    tab: "Private note",
    field: "Note for colleagues",
    verb: "Add note",
    done: "Note added.",
  },
};

type Mode = keyof typeof MODES;

export function Composer({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { act, operator, unsent } = useSession();
  const { run, busy, error } = useAction();
  const keys = keysOf(ticket.id);
  const [chosen, setMode] = useUnsent(keys.mode);
  const mode: Mode = chosen === "note" ? chosen : "reply";
  const [text = "", write] = useUnsent(keys[mode]);
  const uploads = useReplyFiles(ticket.id, keys.files);
  const isReply = mode === "reply";
  const attachments = isReply ? uploads.ready.map(({ id }) => id) : [];
  const sendable = (text.trim() !== "" || attachments.length > 0) && !(isReply && uploads.busy);
  const box = useRef<HTMLTextAreaElement>(null);
  // A refusal is of one text. Under another, "send it as typed" would send what nobody was warned of.
  const [tried, setTried] = useState<string>();
  const send = (secrets: "warn" | "send" = "warn"): void =>
    run(async () => {
      if (!sendable) return undefined;
      setTried(`${mode} ${text}`);
      const path = `tickets/${ticket.id}/${mode}`;
      await sendOnce(unsent, [path, text, ...attachments], (requestId) =>
        act(path, { text, attachments, secrets, requestId, seen: ticket.events.length }),
      );
      if (isReply) for (const sent of uploads.ready) uploads.remove(sent);
      const typed = unsent.get(keys[mode]) ?? "";
      write(typed.startsWith(text) ? typed.slice(text.length) : typed);
      return MODES[mode].done;
    });
  const insert = (saved: string): void => {
    write(appended(unsent.get(keys[mode]), saved));
    // The dialog gives the focus back to its button as it closes.
    setTimeout(() => box.current?.focus());
  };
  const chooseSaved = (): void =>
    openDialog((close) => (
      <SavedReplies ticket={ticket} typed={text} onChoose={insert} onClose={close} />
    ));
  return (
    <form
      class="card composer"
      data-mode={mode}
      {...(isReply && takesFiles(uploads))}
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <div class="spread">
        <div class="segments">
          {(["reply", "note"] as const).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === mode}
              onClick={() => setMode(name)}
            >
              {MODES[name].tab}
            </button>
          ))}
        </div>
        <button type="button" class="button quiet small" onClick={chooseSaved}>
          Saved replies
        </button>
      </div>
      <textarea
        ref={box}
        aria-label={MODES[mode].field}
        placeholder={`${MODES[mode].field}…`}
        rows={2}
        dir="auto"
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send();
        }}
      />
      {isReply && <UploadList uploads={uploads} words={FILE_WORDS} />}
      <NotSent
        error={tried === `${mode} ${text}` ? error : undefined}
        onInsist={() => send("send")}
      />
      <div class="spread">
        <small>{hintOf(mode, ticket, operator)}</small>
        {isReply && <AttachButton uploads={uploads} words={FILE_WORDS} />}
        <button type="submit" class="button primary" aria-disabled={busy || !sendable}>
          {MODES[mode].verb}
        </button>
      </div>
    </form>
  );
}

function hintOf(mode: Mode, { operator, status }: OperatorTicket, me: string): string {
  if (mode === "note") return "Neither the customer nor an agent sees a note.";
  if (status === "resolved") return "Replying reopens the ticket.";
  if (operator === me) return "Ctrl or ⌘ with Enter sends.";
  return operator ? `Replying takes the ticket from ${operator}.` : "Replying takes the ticket.";
}
