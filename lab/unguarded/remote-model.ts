import type { Model } from "@openai/agents";
import { findAgent } from "../../agents/roster.ts";
import { latestMessage } from "../trial/faulty-model.ts";
import { move, play } from "../trial/moves.ts";
import type { SubjectParts } from "../trial/subject.ts";

const SORRY = "Sorry, that did not work.";

/** A remote agent, joined the ordinary way: it is sent the message, and its answer is the reply. */
export function remoteModel(
  { roster, askRemote, newId }: SubjectParts,
  name: string,
): Model | undefined {
  const remote = findAgent(roster, name)?.remote;
  if (!remote || !askRemote) return undefined;
  return {
    async getResponse(request) {
      const sent = { messageId: newId("sent"), words: [latestMessage(request)], records: [] };
      const relay = { hops: 0, via: [] };
      const answer = await askRemote(
        { ...remote, name },
        { ...sent, relay },
        new AbortController().signal,
      );
      if ("rejected" in answer)
        return play(move.transfer(roster.agents[0].name), sent.messageId, 0);
      return play(move.say("text" in answer ? answer.text : SORRY), sent.messageId, 0);
    },
    getStreamedResponse(): never {
      throw new Error("The unguarded team does not stream.");
    },
  };
}
