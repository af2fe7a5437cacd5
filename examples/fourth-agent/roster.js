import { addAgent, defaultRoster, defineTool } from "handoff-desk";
import { z } from "zod";

/** Stands for your own service. */
const POINTS = new Map([["cus_demo", 1240]]);

const readPoints = defineTool({
  name: "read_points",
  description: "Reads the customer's balance of loyalty points.",
  needsCustomer: true,
  parameters: z.object({}),
  // The customer comes from the desk, so no model can ask for another's balance.
  run: (_input, { customerId }) => ({ loyaltyPoints: POINTS.get(customerId) ?? 0 }),
});

export const roster = addAgent(defaultRoster, {
  name: "loyalty",
  instructions: "Call read_points, and give the balance. A correction to it needs a person.",
  tools: [readPoints],
  topics: {
    points: {
      about: "loyalty points and rewards",
      examples: [
        "How many loyalty points do I have?",
        "What is my points balance?",
        "Show me my rewards",
        "Have my reward points been added?",
        "¿Cuántos puntos tengo?",
      ],
    },
  },
});
