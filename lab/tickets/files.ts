import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../domain/errors.ts";
import { unreadable } from "../../files/text-file.ts";

export const HIDDEN = /^(\.|~\$)|^(node_modules|__MACOSX)$/;

const NOT_TICKETS = [
  HIDDEN,
  /^(readme|licen[cs]es?|notice|copying|changelog)(\.txt)?$/i,
  /^(package(-lock)?|tsconfig)\.json$/,
  /\.(md|rst|html?|pdf|png|jpe?g|gif|svg|ya?ml|toml|ini|db|[cm]?[jt]s|py|sh)$/i,
];

export interface FoundFile {
  path: string;
  size: number;
  /** Found in a folder, and not named by the user. */
  inFolder: boolean;
}

/** The files that these paths name or hold, each once. A folder's are sorted by name. */
export function findFiles(paths: string[], ignored = NOT_TICKETS): FoundFile[] {
  const seen = new Set<string>();
  function visit(path: string, inFolder: boolean): FoundFile[] {
    const { stats, real, names } = inspect(path);
    // A link may lead back to a folder above it.
    if (seen.has(real)) return [];
    seen.add(real);
    if (stats.isFile()) return [{ path, size: stats.size, inFolder }];
    // A pipe cannot be read twice, and a device may never end.
    if (!stats.isDirectory()) throw new SetupError(`${path} is not a regular file.`);
    return names
      .filter((name) => !ignored.some((pattern) => pattern.test(name)))
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .flatMap((name) => visit(join(path, name), true));
  }
  return paths.flatMap((path) => visit(path, false));
}

function inspect(path: string): { stats: Stats; real: string; names: string[] } {
  try {
    const stats = statSync(path);
    const real = stats.isFIFO() ? path : realpathSync(path);
    return { stats, real, names: stats.isDirectory() ? readdirSync(path) : [] };
  } catch (error) {
    throw unreadable(path, error);
  }
}
