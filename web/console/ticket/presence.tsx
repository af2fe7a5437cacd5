import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Badge } from "../../shared/states.tsx";
import { recall } from "../credentials.ts";
import { viewedBy } from "../labels.ts";
import { useSession } from "../session.ts";
import { useLive } from "../use-live.ts";

const HEARTBEAT_MS = 10_000;

/** Tells colleagues that this ticket is open here, and shows who else has it open. */
export function Presence({ ticketId }: { ticketId: string }): JSX.Element {
  const { api, operator } = useSession();
  const path = `tickets/${ticketId}/viewers`;
  const { value, reload } = useLive<{ viewers: string[] }>(path, { ticketId, restMs: 500 });
  useEffect(() => {
    // If it is not heard, the sign lapses by itself.
    const say = (open: boolean): void =>
      void api.post(path, { operator, open }).then(reload, () => undefined);
    const beat = (): void => {
      if (!document.hidden) say(true);
    };
    beat();
    const timer = setInterval(beat, HEARTBEAT_MS);
    document.addEventListener("visibilitychange", beat);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", beat);
      // After signing out there is no session to say it with.
      if (recall()) say(false);
    };
  }, [api, path, operator]);
  const text = viewedBy(value?.viewers ?? [], operator);
  return <span role="status">{text && <Badge tone="warn">{text}</Badge>}</span>;
}
