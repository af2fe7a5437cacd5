import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Conversation } from "./conversation.ts";
import { openSession, type SessionOptions } from "./session.ts";

/** The options are read once. Key the component by `who`, so that no state outlives a customer. */
export function useConversation(options: SessionOptions): Conversation {
  const [, setVersion] = useState(0);
  const redraw = (): void => setVersion((version) => version + 1);
  const [conversation] = useState(
    () => new Conversation(openSession(options), redraw, options.linked),
  );
  useLayoutEffect(() => {
    void conversation.open();
    return () => conversation.close();
  }, [conversation]);

  // What a token was refused for is tried once more, if the shop has given another since.
  const tried = useRef(options.identified);
  const { loading, error, outgoing } = conversation.state;
  const refused = [error, outgoing?.error].some((it) => it?.status === 401 || it?.status === 408);
  if (!refused && !loading && !outgoing) tried.current = options.identified;
  useLayoutEffect(() => {
    if (!refused || tried.current === options.identified) return;
    tried.current = options.identified;
    void conversation.open();
  }, [refused, options.identified]);
  return conversation;
}
