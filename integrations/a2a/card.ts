import { FILE_TYPES } from "../../domain/attachment.ts";
import type { Settings } from "../../domain/settings.ts";

const EXAMPLES = 3;
const MODES = ["text/plain", "application/json"];

export const PROTOCOL_VERSION = "1.0";

type Card = { name: string; supportedInterfaces: object[] } & Record<string, unknown>;

export interface CardParts {
  settings: Settings;
  topics: Readonly<Record<string, { about: string; examples: readonly string[] }>>;
  /** Where messages are taken. */
  url: string;
  version: string;
}

/** The desk's agent card, as JSON. Each topic of its roster is a skill. */
export function cardOf({ settings, topics, url, version }: CardParts): Card {
  const description = "The shop's token for the customer. Without one, the caller is a guest.";
  return {
    name: `${settings.shopName ?? "Customer"} support`,
    description:
      "Answers a customer's questions about orders, payments and the shop. Nothing is done without consent: " +
      'an offer leaves the task in input-required, with its terms as data. Answer it with a plain yes or no, or with the data {"accept": ID} or {"decline": ID}. ' +
      "A task cannot be cancelled or streamed: follow it with GetTask.",
    version,
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: PROTOCOL_VERSION }],
    capabilities: { streaming: false, pushNotifications: false },
    securitySchemes: {
      customer: { httpAuthSecurityScheme: { scheme: "Bearer", bearerFormat: "JWT", description } },
    },
    securityRequirements: [{ schemes: { customer: { list: [] } } }],
    defaultInputModes: [...MODES, ...Object.keys(FILE_TYPES)],
    defaultOutputModes: MODES,
    skills: Object.entries(topics).map(([id, { about, examples }]) => ({
      id,
      name: id.replaceAll("_", " "),
      description: about,
      tags: ["support"],
      examples: examples.slice(0, EXAMPLES),
    })),
  };
}
