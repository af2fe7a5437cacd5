import type { Coordinator } from "../coordinator/coordinator.ts";
import { languageOf, type Uses } from "../coordinator/dependencies.ts";
import type { Dependencies } from "../outbox/dependencies.ts";

export function dependenciesOf(
  coordinator: Coordinator,
  uses: Uses<"store" | "settings" | "languages" | "clock" | "newId" | "logger">,
  publicUrl?: string,
): Dependencies {
  return {
    ...uses,
    ...coordinator,
    publicUrl,
    languageOf: (ticket) => (ticket ? languageOf(uses, ticket) : uses.languages[0]),
  };
}
