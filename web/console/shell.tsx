import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskChange, DeskStatus } from "../../domain/console.ts";
import { followFeed } from "../shared/feed.ts";
import { Empty } from "../shared/states.tsx";
import { Approvals } from "./approvals.tsx";
import { Deliveries } from "./deliveries.tsx";
import { Dialogs } from "./dialog.tsx";
import { Drills } from "./drills.tsx";
import { OverviewPage } from "./overview/overview.tsx";
import { Page } from "./page.tsx";
import { isClosedTo } from "./pages.ts";
import { Questions } from "./questions/questions.tsx";
import { Queue } from "./queue.tsx";
import { type Route, useRoute, withQuery } from "./route.ts";
import { useSession } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";
import { Accounts } from "./staff/accounts.tsx";
import { Audit } from "./staff/audit.tsx";
import { MyAccount } from "./staff/my-account.tsx";
import { TicketPage } from "./ticket/ticket.tsx";
import { useLive } from "./use-live.ts";

/** Waits grow and fall overdue with no event, and a delivery fails with none. */
const REREAD_MS = 30_000;
const NOTICE_MS = 6_000;

export function Shell(): JSX.Element {
  const { operator, me } = useSession();
  const route = useRoute();
  const connected = useFeed();
  const status = useLive<DeskStatus>(withQuery("status", { operator }), { restMs: 500 }).value;
  const main = useRef<HTMLElement>(null);
  const place = route.page === "tickets" ? route.id : route.page;
  useEffect(() => void scrollTo(0, 0), [place]);
  return (
    <div class="shell">
      <Sidebar
        page={route.page}
        status={status}
        connected={connected}
        onSkip={() => main.current?.focus()}
      />
      <main ref={main} tabIndex={-1}>
        {!connected && (
          <p class="banner" data-tone="bad" role="status">
            The connection to the desk is lost. Trying again…
          </p>
        )}
        {status?.pausedBy && (
          <p class="banner" data-tone="warn" role="status">
            {status.pausedBy} has paused the agents. Every new message goes to a person.
          </p>
        )}
        {me.account?.password === "temporary" && route.page !== "account" && (
          <p class="banner" data-tone="warn">
            Your password is a temporary one. <a href="#/account">Choose your own</a>
          </p>
        )}
        <Content key={place} route={route} status={status} />
        <Dialogs key={`over ${place}`} />
        <Notices />
      </main>
    </div>
  );
}

function Content({ route, status }: { route: Route; status?: DeskStatus }): JSX.Element {
  const { page, id, tab, params } = route;
  if (isClosedTo(useSession().me, page)) {
    return (
      <Page title="Not for your role">
        <Empty title="Your role does not open this page">An admin can change your role.</Empty>
      </Page>
    );
  }
  if (page === "queue") return <Queue params={params} counts={status?.counts} />;
  if (page === "tickets" && id) return <TicketPage id={id} tab={tab} />;
  if (page === "approvals") return <Approvals params={params} />;
  if (page === "overview") return <OverviewPage params={params} />;
  if (page === "questions") return <Questions view={id} params={params} />;
  if (page === "deliveries") return <Deliveries params={params} />;
  if (page === "drills") return <Drills open={id} />;
  if (page === "audit") return <Audit params={params} />;
  if (page === "staff") return <Accounts />;
  if (page === "account") return <MyAccount />;
  return (
    <Page title="No such page">
      <Empty title="The console has nothing at this address">
        <a href="#/queue">Go to the queue</a>
      </Empty>
    </Page>
  );
}

/** Passes the desk's changes on to the pages, and says whether it can hear them. */
function useFeed(): boolean {
  const { api, changes } = useSession();
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    const reread = (): void => {
      if (!document.hidden) changes.tell(undefined);
    };
    let hangUp = (): void => undefined;
    // A browser allows a site six connections, so tabs in the background must not each hold one.
    const followIfSeen = (): void => {
      hangUp();
      if (document.hidden) return;
      hangUp = followFeed<DeskChange>(api, "events", {
        onEvent: ({ ticketIds }) => changes.tell(ticketIds),
        onConnection(live) {
          setConnected(live);
          if (live) reread();
        },
      });
    };
    followIfSeen();
    document.addEventListener("visibilitychange", followIfSeen);
    const timer = setInterval(reread, REREAD_MS);
    return () => {
      document.removeEventListener("visibilitychange", followIfSeen);
      clearInterval(timer);
      hangUp();
    };
  }, [api]);
  return connected;
}

function Notices(): JSX.Element {
  const { notices } = useSession();
  const [notice, setNotice] = useState<{ text: string }>();
  useEffect(() => notices.listen((text) => setNotice({ text })), [notices]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notices" role="status">
      {notice?.text && <p>{notice.text}</p>}
    </div>
  );
}
