import { SetupError } from "../domain/errors.ts";
import type { SettingsInput } from "../domain/settings.ts";

type Secrets = Partial<Record<"headers" | "env", Record<string, string>>>;

/** Fills in `${NAME}` in outside systems' `headers` and `env`, so that the settings file holds no secret. */
export function withVariables(
  settings: SettingsInput,
  variable: (name: string) => string | undefined,
): SettingsInput {
  const filled = structuredClone(settings);
  for (const section of ["mcpServers", "remoteAgents"] as const) {
    for (const [system, { headers, env }] of Object.entries<Secrets>(filled[section] ?? {})) {
      const fillIn = (_: string, name: string): string => {
        const value = variable(name);
        if (value !== undefined) return value;
        throw new SetupError(`${section}.${system} needs the variable ${name}. Set it.`);
      };
      for (const values of [headers ?? {}, env ?? {}]) {
        for (const [key, text] of Object.entries(values)) {
          values[key] = text.replace(/\$\{(\w+)\}/g, fillIn);
        }
      }
    }
  }
  return filled;
}
