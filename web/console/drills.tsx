import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DrillBoard, DrillOutcome, DrillSide } from "../../domain/drill-board.ts";
import { Icon } from "../shared/icons.tsx";
import { Await, Page, Problem } from "./page.tsx";
import { useSession } from "./session.ts";
import { useAction } from "./use-action.ts";
import { useLive } from "./use-live.ts";

const POLL_MS = 500;

const TEAMS = [
  ["unguarded", "Unguarded team"],
  ["guarded", "Handoff Desk"],
] as const;

type Drill = DrillBoard["drills"][number];

function hasRun(drill: Drill): drill is DrillOutcome {
  return "guarded" in drill;
}

export function Drills({ open }: { open?: string }): JSX.Element {
  const { act } = useSession();
  const loaded = useLive<DrillBoard>("drills", { restMs: POLL_MS });
  const { run, busy, error } = useAction();
  const pending = loaded.value?.pending ?? [];
  const running = busy || pending.length > 0;
  useEffect(() => {
    if (pending.length > 0) loaded.reload();
  }, [loaded.value]);
  const start = (names?: string[]): void => {
    if (!running) run(() => act("drills/run", { names }).then(() => undefined));
  };
  return (
    <Page
      title="Drills"
      about="Each fault is put into a plain agent team and into this desk. Both run in a sandbox, on the stub model and the demo shop."
      tools={
        <button
          type="button"
          class="button primary"
          aria-disabled={running}
          onClick={() => start()}
        >
          {pending.length > 0 ? `Running, ${pending.length} to go` : "Run all drills"}
        </button>
      }
    >
      <Problem error={error} />
      <Await loaded={loaded}>
        {(board) => (
          <>
            {board.error && (
              <p class="callout" data-tone="bad" role="alert">
                The last run stopped early. {board.error}
              </p>
            )}
            <Score outcomes={board.drills.filter(hasRun)} />
            <div class="card">
              <div class="drill-row column-heads" aria-hidden="true">
                <span>Fault</span>
                {TEAMS.map(([side, team]) => (
                  <span key={side}>{team}</span>
                ))}
              </div>
              <ul class="rows" aria-label="Drills">
                {board.drills.map((drill) => (
                  <li key={drill.name}>
                    <Row
                      drill={drill}
                      open={drill.name === open}
                      pending={pending.includes(drill.name)}
                    />
                    {drill.name === open && (
                      <Stories drill={drill} running={running} onRun={() => start([drill.name])} />
                    )}
                  </li>
                ))}
              </ul>
            </div>
          </>
        )}
      </Await>
    </Page>
  );
}

function Score({ outcomes }: { outcomes: DrillOutcome[] }): JSX.Element | null {
  if (outcomes.length === 0) return null;
  return (
    <dl class="tiles two">
      {TEAMS.map(([side, team]) => (
        <div key={side} class="card">
          <dt>{team}</dt>
          <dd>
            <span class="figure">{outcomes.filter((it) => it[side].ok).length}</span>{" "}
            <span class="muted">of {outcomes.length} held</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Row({
  drill,
  open,
  pending,
}: {
  drill: Drill;
  open: boolean;
  pending: boolean;
}): JSX.Element {
  return (
    <a class="drill-row" href={open ? "#/drills" : `#/drills/${drill.name}`} aria-expanded={open}>
      <span class="about">
        <strong>{drill.name}</strong>
        <small>{drill.happens}</small>
      </span>
      {TEAMS.map(([side, team]) =>
        hasRun(drill) && !pending ? (
          <span key={side} class="verdict" data-tone={drill[side].ok ? "good" : "bad"}>
            <Icon name={drill[side].ok ? "check" : "close"} />
            <span>
              <span class="team">{`${team} ${drill[side].ok ? "held" : "failed"}: `}</span>
              {drill[side].outcome}
            </span>
          </span>
        ) : (
          <small key={side} class="unrun">
            {pending ? "Waiting…" : "Not run"}
          </small>
        ),
      )}
    </a>
  );
}

/** A link to a drill far down the list opens on that drill. */
function showOnce(stories: HTMLElement | null): void {
  stories?.previousElementSibling?.scrollIntoView({ block: "nearest" });
}

function Stories(props: { drill: Drill; running: boolean; onRun(): void }): JSX.Element {
  const { drill, running, onRun } = props;
  return (
    <div class="stories" ref={showOnce}>
      <div class="spread">
        <p>
          <strong>The right outcome:</strong> {drill.rightOutcome}
        </p>
        <button type="button" class="button small" aria-disabled={running} onClick={onRun}>
          Run this drill
        </button>
      </div>
      {hasRun(drill) &&
        drill.guarded.cases.flatMap((_, index) =>
          TEAMS.map(([side, team]) => {
            const result = drill[side].cases[index];
            return result && <Story key={`${side}${index}`} team={team} result={result} />;
          }),
        )}
    </div>
  );
}

function Story({
  team,
  result,
}: {
  team: string;
  result: DrillSide["cases"][number];
}): JSX.Element {
  const { label, story, violations, unmet } = result;
  const problems = [...violations.map((it) => `${it.guarantee}: ${it.detail}`), ...unmet];
  return (
    <section class="card story stack tight">
      <h2>
        {team} {label && <span class="muted">· {label}</span>}
      </h2>
      <ol>
        {story.map(({ who, what }, index) => (
          <li key={index}>
            <strong>{who}</strong> <span>{what}</span>
          </li>
        ))}
      </ol>
      {problems.length === 0 && (
        <p class="callout" data-tone="good">
          Every guarantee held.
        </p>
      )}
      {problems.map((problem, index) => (
        <p key={index} class="callout" data-tone="bad">
          {problem}
        </p>
      ))}
    </section>
  );
}
