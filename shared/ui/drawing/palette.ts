/** Each color in the light and the dark scheme. The keys are part of the CSS class names. */
const PALETTE = {
  paper: ["#ffffff", "#1c2028"],
  ink: ["#20252f", "#e8eaf0"],
  faint: ["#5c6472", "#a3abba"],
  white: ["#ffffff", "#ffffff"],
  black: ["#20252f", "#14171c"],
  floor: ["#f3ede1", "#2a303b"],
  tile: ["#eae2d2", "#2f3642"],
  wall: ["#6b7689", "#687389"],
  wallSide: ["#4b5466", "#474f61"],
  wood: ["#f0b55d", "#e5a94f"],
  woodSide: ["#cf8c36", "#b87b2b"],
  woodEdge: ["#8a5517", "#6b400e"],
  plank: ["#f2d7a6", "#b99a66"],
  hero: ["#2f66e0", "#6c9cff"],
  heroEdge: ["#1b3f94", "#2a4d9c"],
  goal: ["#1c8a58", "#47c78c"],
  done: ["#6fd0a0", "#56c794"],
  doneEdge: ["#14633f", "#0f5233"],
  alarm: ["#cc2f35", "#ff7b7b"],
  reach: ["#b06ae0", "#c38cf0"],
  sky: ["#e6f0fa", "#222b3b"],
  rock: ["#b4bfce", "#46526a"],
} as const;

const BASE_CSS =
  ".drawing{font-family:system-ui,sans-serif;stroke-linecap:round;stroke-linejoin:round}.fill-none{fill:none}";

export type Color = keyof typeof PALETTE;

/** Colors are set by class because the Content Security Policy forbids `style` attributes. */
export function getColorClass(fill: Color | "none", stroke?: Color): string {
  return stroke ? `fill-${fill} stroke-${stroke}` : `fill-${fill}`;
}

/** The style sheet of every drawing. It avoids custom properties, which SVG converters often do not support. */
export function createDrawingCss(): string {
  const [lightCss, darkCss] = [0, 1].map((scheme) =>
    Object.entries(PALETTE)
      .map(([name, rgb]) => `.fill-${name}{fill:${rgb[scheme]}}.stroke-${name}{stroke:${rgb[scheme]}}`)
      .join(""),
  );
  return `${BASE_CSS}${lightCss}@media(prefers-color-scheme:dark){${darkCss}}`;
}
