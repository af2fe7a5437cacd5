import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { IssuedAccount, StaffList } from "../../../domain/staff.ts";
import { Badge, Empty } from "../../shared/states.tsx";
import { Confirm, Dialog } from "../dialog.tsx";
import { counted, inWords } from "../labels.ts";
import { Await, Page, Time } from "../page.tsx";
import { useSession } from "../session.ts";
import { useLive } from "../use-live.ts";
import { AccountForm } from "./account-form.tsx";

type Account = StaffList["accounts"][number];

/** What can be done to an account, each after a question. */
const STEPS = {
  password: {
    verb: "Reset password",
    ask: "Reset the password of",
    path: "/password",
    body: {},
    effect: "They are signed out everywhere, and you are shown a temporary password to give them.",
    done: "has a new password",
  },
  signOut: {
    verb: "Sign out",
    ask: "Sign out",
    path: "/sign-out",
    body: {},
    effect: "Their sessions end on every device. They can sign in again.",
    done: "is signed out everywhere",
  },
  disable: {
    verb: "Disable",
    ask: "Disable the account of",
    path: "",
    body: { disabled: true },
    effect: "They are signed out, and cannot sign in. Their tickets stay under their name.",
    done: "is disabled",
  },
  enable: {
    verb: "Enable",
    ask: "Enable the account of",
    path: "",
    body: { disabled: false },
    effect: "They can sign in again, as they did before.",
    done: "can sign in again",
  },
};

type Step = keyof typeof STEPS;

type Task = { step: "edit"; account?: Account } | { step: Step; account: Account };

export function Accounts(): JSX.Element {
  const loaded = useLive<StaffList>("staff", { restMs: 500 });
  const [task, setTask] = useState<Task>();
  const [issued, setIssued] = useState<IssuedAccount>();
  const ends = { onIssued: setIssued, onClose: () => setTask(undefined) };
  return (
    <Page
      title="Staff"
      about="Who can sign in to this console, and what they may do."
      tools={
        <button type="button" class="button primary" onClick={() => setTask({ step: "edit" })}>
          Add an account
        </button>
      }
    >
      <div class="card">
        <Await loaded={loaded}>
          {({ accounts }) =>
            accounts.length > 0 ? (
              <ul class="rows" aria-label="Accounts">
                {accounts.map((account) => (
                  <Row key={account.id} account={account} onTask={setTask} />
                ))}
              </ul>
            ) : (
              <Empty title="Nobody has an account yet">
                Everyone shares the operator token. Begin with an admin account for yourself.
              </Empty>
            )
          }
        </Await>
      </div>
      {task?.step === "edit" && <AccountForm account={task.account} {...ends} />}
      {task && task.step !== "edit" && <ConfirmStep {...task} {...ends} />}
      {issued?.password && <Password {...issued} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}

function Row({ account, onTask }: { account: Account; onTask(task: Task): void }): JSX.Element {
  const { id, name, email, role, disabled, password, sessions, signedInAt } = account;
  const isMine = useSession().me.account?.id === id;
  // Resetting one's own password would end the session before the new one could be read.
  const others: Step[] = isMine ? [] : ["password", "disable"];
  const steps: Step[] = disabled ? ["enable"] : sessions > 0 ? ["signOut", ...others] : others;
  return (
    <li class="account">
      <div class="grow">
        <p>
          <strong dir="auto">{name}</strong> <Badge tone="accent">{inWords(role)}</Badge>{" "}
          {isMine && <Badge>You</Badge>}
          {disabled && <Badge tone="bad">Disabled</Badge>}
          {!disabled && password === "temporary" && <Badge tone="warn">Temporary password</Badge>}
        </p>
        <small>
          {email} ·{" "}
          {signedInAt ? (
            <>
              Signed in <Time at={signedInAt} />
            </>
          ) : (
            "Never signed in"
          )}
          {sessions > 0 && ` · ${counted(sessions, "session")}`}
        </small>
      </div>
      <div class="actions">
        {(["edit", ...steps] as const).map((step) => {
          const verb = step === "edit" ? "Edit" : STEPS[step].verb;
          return (
            <button
              key={step === "enable" ? "disable" : step}
              type="button"
              class="button small"
              aria-label={`${verb}: ${name}`}
              onClick={() => onTask({ step, account })}
            >
              {verb}
            </button>
          );
        })}
      </div>
    </li>
  );
}

function ConfirmStep(props: {
  step: Step;
  account: Account;
  onIssued(issued: IssuedAccount): void;
  onClose(): void;
}): JSX.Element {
  const { step, account, onIssued, onClose } = props;
  const { verb, ask, path, body, effect, done } = STEPS[step];
  const { act } = useSession();
  const confirm = async (): Promise<string> => {
    const answer = await act<IssuedAccount>(`staff/${account.id}${path}`, body);
    onClose();
    if (step === "password") onIssued(answer);
    return `${account.name} ${done}.`;
  };
  return (
    <Confirm title={`${ask} ${account.name}?`} verb={verb} onConfirm={confirm} onClose={onClose}>
      <p>{effect}</p>
    </Confirm>
  );
}

function Password({
  account,
  password,
  onClose,
}: IssuedAccount & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={`Temporary password for ${account.name}`} onClose={onClose}>
      <p>They sign in with {account.email} and this password. It is not shown again.</p>
      <input
        class="field secret"
        aria-label="Temporary password"
        readOnly
        value={password}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="actions">
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
