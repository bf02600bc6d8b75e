const ICON_PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M18 5l-8 7 8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  up: "M5 15l7-8 7 8",
  down: "M5 9l7 8 7-8",
  good: "M5 13l5 5 9-12",
  bad: "M6 6l12 12M18 6L6 18",
  unsure: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 2.5M12 19v.1",
  turn: "M5 12h14M13 6l6 6-6 6",
  hand: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
} as const;

export type IconName = keyof typeof ICON_PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
