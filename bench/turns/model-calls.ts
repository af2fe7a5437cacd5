import { runScenario } from "../../lab/scenario.ts";
import type { Finding } from "./measures.ts";
import { REQUEST } from "./script.ts";

/** On the stub model and the demo shop, from the first message to the payment. */
export async function modelCalls(): Promise<Finding> {
  const counts: number[] = [];
  for (const routing of ["model", "router-first"] as const) {
    const { events, paid } = await runScenario({
      settings: { routing },
      messages: [REQUEST, "yes"],
    });
    if (paid.length !== 1) throw new Error("The refund was not paid.");
    counts.push(events.filter(({ type }) => type === "model_called").length);
  }
  return {
    measure: "Model calls for a refund that names its order",
    target: "2, and 1 with router-first",
    result: counts.join(", and "),
    met: counts.join() === "2,1",
  };
}
