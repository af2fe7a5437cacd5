import fc from "fast-check";
import { expect, it } from "vitest";
import { brandColors } from "../../web/chat/brand.ts";

function contrast(...colors) {
  const [dark, light] = colors
    .map((hex) => [...Buffer.from(hex.slice(1), "hex")].map((part) => part / 255))
    .map((rgb) => rgb.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4)))
    .map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)
    .sort((a, b) => a - b);
  return light / dark;
}

it("keeps text readable on and in any colour that a shop picks", () => {
  const color = fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((rgb) => `#${Buffer.from(rgb).toString("hex")}`);
  const readable = fc.property(color, (hex) => {
    const colors = brandColors(hex);
    expect(contrast(colors["--on-accent"], hex)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(colors["--accent-on-light"], "#f1efea")).toBeGreaterThanOrEqual(4.5);
    expect(contrast(colors["--accent-on-dark"], "#27272c")).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(readable, { seed: 1, numRuns: 500, examples: [["#ffffff"], ["#000000"], ["#777777"]] });
});
