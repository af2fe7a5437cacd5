import { addAgent, connectMcp, createDesk, defaultRoster, defineAction } from "handoff-desk";
import { z } from "zod";

const PLANTED = { text: "A tree will be planted, and 500 points are spent." };

/** A write: the model can only offer it, and it runs once, after a yes. */
function plantTree(scheme) {
  async function call(tool, input) {
    const { text, isError } = await scheme.call(tool, input);
    if (isError) throw new Error(text);
    return JSON.parse(text);
  }
  return defineAction({
    name: "plant_tree",
    description: "Plants a tree, paid for in points.",
    parameters: z.object({}),
    quote: () => ({ subject: "tree", terms: {}, text: "I can plant a tree for 500 points." }),
    async perform(_terms, { key, customerId }) {
      const { planted } = await call("plant_tree", { member: customerId, key });
      return planted ? PLANTED : { refused: "You do not have 500 points." };
    },
    lookUp: async (_terms, { key }) =>
      (await call("find_tree", { key })).planted ? PLANTED : undefined,
  });
}

/** The demo shop, with an agent for the loyalty scheme at `url`. */
export async function openDesk(url) {
  const scheme = connectMcp({ url });
  const desk = await createDesk({
    databaseUrl: ":memory:",
    settings: {
      // A look-up needs no code. The desk fills in `member`, and the model never sees it.
      mcpServers: {
        scheme: {
          url,
          agent: "loyalty",
          tools: ["get_points"],
          customer: { get_points: { member: "id" } },
        },
      },
    },
    roster: addAgent(defaultRoster, {
      name: "loyalty",
      instructions: "Give the balance of points, or offer to plant a tree with them.",
      tools: [plantTree(scheme)],
      topics: {
        points: {
          about: "loyalty points, and planting a tree with them",
          examples: [
            "How many loyalty points do I have?",
            "What is my points balance?",
            "Spend my points on a tree",
            "I would like to plant a tree",
          ],
        },
      },
    }),
  });
  desk.closing.addEventListener("abort", () => void scheme.close());
  return desk;
}
