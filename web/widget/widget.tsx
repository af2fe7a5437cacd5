import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatConfig } from "../../domain/chat-page.ts";
import { Chat } from "../chat/chat.tsx";
import type { SessionOptions } from "../chat/session.ts";
import { useBack } from "../chat/use-back.ts";
import { useConversation } from "../chat/use-conversation.ts";
import { titleOf, type Wording } from "../chat/wording.ts";
import { Icon, IconButton } from "../shared/icons.tsx";

/** As in widget.css. */
const FULL_SCREEN = "(max-width: 480px), (max-height: 480px)";

interface Props {
  session: SessionOptions;
  config: ChatConfig;
  words: Wording;
  open: boolean;
  onToggle(open: boolean): void;
}

export function Widget({ session, config, words, open, onToggle }: Props): JSX.Element {
  const conversation = useConversation(session);
  const panel = useRef<HTMLDivElement>(null);
  const launcher = useRef<HTMLButtonElement>(null);

  const wasOpen = useRef(open);
  useLayoutEffect(() => {
    if (open === wasOpen.current) return;
    wasOpen.current = open;
    // On a touch screen, focus in the text box would cover the chat with the keyboard.
    const input = matchMedia("(hover: hover)").matches && panel.current?.querySelector("textarea");
    (open ? input || panel.current : launcher.current)?.focus();
  }, [open]);

  const [unread, setUnread] = useState(false);
  useBack(open && matchMedia(FULL_SCREEN).matches, () => onToggle(false));

  return (
    <div class="widget" lang={words.locale}>
      <button
        type="button"
        ref={launcher}
        class={unread ? "launcher unread" : "launcher"}
        aria-label={unread ? `${words.open}: ${words.unread}` : words.open}
        aria-expanded={open}
        onClick={() => onToggle(!open)}
      >
        <Icon name={open ? "close" : "chat"} />
      </button>
      <div
        ref={panel}
        class="panel"
        role="dialog"
        aria-label={titleOf(words, config.shopName)}
        hidden={!open}
        tabIndex={-1}
        onKeyDown={(event) => {
          // The host page's keyboard shortcuts cannot tell that someone is typing in here.
          if (event.key !== "Tab") event.stopPropagation();
          if (event.key === "Escape") onToggle(false);
        }}
      >
        <Chat {...{ conversation, config, words }} heading="h2" visible={open} onUnread={setUnread}>
          <IconButton icon="close" label={words.close} onClick={() => onToggle(false)} />
        </Chat>
      </div>
    </div>
  );
}
