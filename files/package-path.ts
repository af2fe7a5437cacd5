import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("handoff-desk/package.json"));

/** A file that ships with the package, whether this runs from source or from `dist/`. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
