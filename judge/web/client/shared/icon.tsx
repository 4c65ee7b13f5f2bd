import type { VNode } from "preact";

const PATHS = {
  check: "m5 12.5 4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  run: "M7 4.5v15l12-7.5z",
  stop: "M6.5 6.5h11v11h-11z",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5 20 20",
  sun:
    "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3 2",
  history: "M4 9a8.5 8.5 0 1 1-.3 5M3.5 4v5h5M12 8v4.5l3 1.8",
  eraser: "M20 20H8.5l-5-5L14 4.5l6.5 6.5-9 9M8.5 10l6.5 6.5",
  bulb: "M9.5 21h5M9 17.5h6v-2.2a6.5 6.5 0 1 0-6 0z",
  game: "M8 7h8a6 6 0 1 1-3 11h-2A6 6 0 1 1 8 7zM8 11v4M6 13h4M15.5 12h.01M17.5 14.5h.01",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5",
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  home: "M4 11 12 4l8 7v9h-5v-6H9v6H4z",
  map: "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4",
  timer: "M20 13.5a8 8 0 1 1-16 0 8 8 0 0 1 16 0zM12 9.5v4l2.5 1.5M9.5 2h5",
  chart: "M5 20v-7M12 20V4M19 20V9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconBox(props: { class: string; name: IconName }): VNode {
  return (
    <span class={`icon-box ${props.class}`}>
      <Icon name={props.name} />
    </span>
  );
}
