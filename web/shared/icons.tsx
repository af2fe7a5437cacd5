import type { JSX } from "preact";

const PATHS = {
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z",
  send: "M12 19V5m-6 6 6-6 6 6",
  close: "m6 6 12 12M18 6 6 18",
  back: "M19 12H5m6-6-6 6 6 6",
  next: "M5 12h14m-6-6 6 6-6 6",
  plus: "M12 5v14M5 12h14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-3 3.5-4.5 7-4.5s6 1.5 7 4.5",
  spark: "M12 4c.8 4.8 3.2 7.2 8 8-4.8.8-7.2 3.2-8 8-.8-4.8-3.2-7.2-8-8 4.8-.8 7.2-3.2 8-8z",
  article: "M7 3h7l5 5v13H5V3h2zm2 10h6m-6 4h6",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8v5m0-8v.01",
  queue: "M3.5 13 6 5h12l2.5 8v6h-17zm0 0h5l1 2.5h5l1-2.5h5",
  approvals: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM8.5 12l2.5 2.6 4.5-5",
  overview: "M5 19v-6m4.7 6V5m4.6 14V9.5M19 19v-3.5",
  questions:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM9.6 9.6a2.4 2.4 0 1 1 3.6 2.1c-.8.5-1.2 1-1.2 1.8m0 3v.01",
  deliveries: "M20.5 3.5l-17 6.7 6.7 3.6 3.6 6.7zM10.2 13.8 20.5 3.5",
  drills:
    "M9 3.5h6m-4.8 0v6l-5.4 9a1.2 1.2 0 0 0 1.2 2h12a1.2 1.2 0 0 0 1.2-2l-5.4-9v-6M7.2 15h9.6",
  audit: "M12 3.5 5 6v5.5c0 4.2 2.7 7.3 7 9 4.3-1.7 7-4.8 7-9V6zM9.5 10.5h5m-5 3.5h5",
  staff:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19c.8-2.8 2.8-4.2 6-4.2s5.2 1.4 6 4.2M15.5 5.3a3.2 3.2 0 0 1 0 5.8M18 15.2c1.5.7 2.5 2 3 3.8",
  search: "M11 5a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm4.5 10.5 5 5",
  download: "M12 3.5v12M7 11l5 4.5 5-4.5M5 20.5h14",
  lock: "M6 11h12v9.5H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  clip: "m19 11.5-7 7a4.6 4.6 0 0 1-6.5-6.5l7.5-7.5a3 3 0 0 1 4.3 4.3l-7.4 7.4a1.4 1.4 0 0 1-2-2l6.6-6.6",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5m0-4v4h4M12 8v4.5l3 1.8",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  check: "m5.5 12.5 4 4.5 9-10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
