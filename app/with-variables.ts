import { SetupError } from "../domain/errors.ts";
import type { SettingsInput } from "../domain/settings.ts";

/** Fills in `${NAME}` in the MCP servers' `headers` and `env`, so that the settings file holds no secret. */
export function withVariables(
  settings: SettingsInput,
  variable: (name: string) => string | undefined,
): SettingsInput {
  const filled = structuredClone(settings);
  for (const [server, { headers, env }] of Object.entries(filled.mcpServers ?? {})) {
    for (const values of [headers ?? {}, env ?? {}]) {
      for (const [key, text] of Object.entries(values)) {
        values[key] = text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
          const value = variable(name);
          if (value !== undefined) return value;
          throw new SetupError(`mcpServers.${server} needs the variable ${name}. Set it.`);
        });
      }
    }
  }
  return filled;
}
