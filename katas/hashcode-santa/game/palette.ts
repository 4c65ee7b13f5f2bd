/// <reference lib="dom" />

/** From the fewest points per kilogram to the most. They read on light and on dark. */
export const WORTH_COLOURS = ["#5b8def", "#9470e0", "#d356ad", "#f2704b", "#f0ad1b"];

const NAMES = ["panel", "text", "muted", "accent", "good", "bad"] as const;

export type Palette = Record<typeof NAMES[number], string>;

/** The page's colours, as they are under its present theme. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}
