import type { JSX } from "preact";

const PATHS = {
  queue: "M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4",
  approvals: "M10 17a7 7 0 100-14 7 7 0 000 14zM7 10l2.2 2.2L13 8",
  overview: "M4 16v-5M8 16V4M12 16V8M16 16v-3",
  deliveries: "M17 3L3 8.5l5.5 3L11.5 17zM8.5 11.5L17 3",
  drills: "M7.5 3h5M8.5 3v5L4 15.5a1 1 0 001 1.5h10a1 1 0 001-1.5L11.5 8V3M6 12.5h8",
  search: "M9 14A5 5 0 109 4a5 5 0 000 10zM13 13l4 4",
  back: "M12 5l-5 5 5 5",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  lock: "M5 9h10v8H5zM7 9V6.5a3 3 0 016 0V9",
  check: "M4.5 10.5l3.5 3.5 7.5-8",
  cross: "M5.5 5.5l9 9M14.5 5.5l-9 9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
