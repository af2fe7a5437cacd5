import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeskStatus } from "../../domain/console.ts";
import { hasRole } from "../../domain/roles.ts";
import { Icon } from "../shared/icons.tsx";
import { useLoad } from "../shared/use-load.ts";
import { Confirm } from "./dialog.tsx";
import { inWords } from "./labels.ts";
import { Count } from "./page.tsx";
import { pagesFor } from "./pages.ts";
import { useSession } from "./session.ts";

interface SidebarProps {
  page: string;
  status?: DeskStatus;
  connected: boolean;
  onSkip(): void;
}

export function Sidebar({ page, status, connected, onSkip }: SidebarProps): JSX.Element {
  const { api, me, signOut } = useSession();
  const desk = useLoad("desk", (signal) =>
    api.get<{ shopName?: string; model: string }>("../desk", signal),
  ).value;
  const counts: Record<string, number | undefined> = {
    queue: status?.counts.waiting,
    approvals: status?.counts.approvals,
  };
  const current = page === "tickets" ? "queue" : page;
  return (
    <header class="sidebar">
      <button type="button" class="button skip" onClick={onSkip}>
        Skip to the page
      </button>
      <p class="brand">
        <strong>{desk?.shopName ?? "Support"}</strong>
        <small class="clipped">{desk?.model === "stub" ? "Console · stub model" : "Console"}</small>
      </p>
      <nav aria-label="Console">
        {pagesFor(me).map((name) => (
          <a key={name} href={`#/${name}`} aria-current={name === current ? "page" : undefined}>
            <Icon name={name} />
            <span>{inWords(name)}</span>
            <Count
              count={counts[name]}
              urgent={name === "queue" && Boolean(status?.counts.overdue)}
            />
          </a>
        ))}
      </nav>
      {status && hasRole(me, "lead") && <PauseSwitch paused={Boolean(status.pausedBy)} />}
      <p class="operator">
        <span class="presence" data-tone={connected ? "good" : "bad"} />
        <a href="#/account" aria-label={`${me.name}: your account`}>
          <Icon name="person" />
          <span class="clipped">{me.name}</span>
        </a>
        <button type="button" class="button quiet small" onClick={signOut}>
          Sign out
        </button>
      </p>
    </header>
  );
}

function PauseSwitch({ paused }: { paused: boolean }): JSX.Element {
  const { act } = useSession();
  // Fixed when the dialog opens, so that a colleague's click cannot turn this one into its opposite.
  const [pausing, setPausing] = useState<boolean>();
  const confirm = async (): Promise<string> => {
    await act("pause", { paused: pausing });
    return pausing ? "The agents are paused." : "The agents are answering again.";
  };
  return (
    <>
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={!paused}
        onClick={() => setPausing(!paused)}
      >
        Agents <span aria-hidden="true">{paused ? "paused" : "on"}</span>
      </button>
      {pausing !== undefined && (
        <Confirm
          title={pausing ? "Pause the agents?" : "Resume the agents?"}
          verb={pausing ? "Pause" : "Resume"}
          onConfirm={confirm}
          onClose={() => setPausing(undefined)}
        >
          <p>
            {pausing
              ? "Every new message goes to a person until someone resumes them. Refunds that customers have already accepted are still paid."
              : "They answer new messages again. Tickets that went to a person stay there until they are handed back."}
          </p>
        </Confirm>
      )}
    </>
  );
}
