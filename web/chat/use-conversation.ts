import { useLayoutEffect, useState } from "preact/hooks";
import { Conversation } from "./conversation.ts";
import { openSession, type SessionOptions } from "./session.ts";

/** The options are read once. Key the component by `who`, so that no state outlives a customer. */
export function useConversation(options: SessionOptions): Conversation {
  const [, setVersion] = useState(0);
  const [conversation] = useState(
    () => new Conversation(openSession(options), () => setVersion((version) => version + 1)),
  );
  useLayoutEffect(() => {
    void conversation.open();
    return () => conversation.close();
  }, [conversation]);
  return conversation;
}
