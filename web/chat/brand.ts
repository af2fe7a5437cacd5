type Rgb = number[];

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
/** The darkest light surface, and the lightest dark one, that accent text is set on. */
const ON_LIGHT = [232, 232, 232];
const ON_DARK = [64, 64, 68];
const READABLE = 4.5;

/** The custom properties that give the chat a shop's colour, and keep its text readable. */
export function brandColors(hex: string): Record<string, string> {
  const color = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return {
    "--accent": hex,
    "--on-accent": contrast(color, WHITE) >= READABLE ? "#ffffff" : "#000000",
    "--accent-on-light": readableOn(ON_LIGHT, color, BLACK),
    "--accent-on-dark": readableOn(ON_DARK, color, WHITE),
  };
}

export function applyBrand(element: HTMLElement, hex: string): void {
  for (const [name, value] of Object.entries(brandColors(hex)))
    element.style.setProperty(name, value);
}

function readableOn(surface: Rgb, color: Rgb, toward: Rgb): string {
  let mixed = color;
  for (let share = 0.05; contrast(mixed, surface) < READABLE; share += 0.05) {
    mixed = color.map((part, index) => Math.round(part + ((toward[index] ?? 0) - part) * share));
  }
  return `#${mixed.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** As WCAG 2 defines it. */
function contrast(...pair: [Rgb, Rgb]): number {
  const levels = pair.map((color) => {
    const [r = 0, g = 0, b = 0] = color
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(...levels) / Math.min(...levels);
}
