// The package's public names. Each is a promise to its users, so the list stays short.

export { defaultRoster } from "./agents/default-roster.ts";
export { addAgent, type Roster } from "./agents/roster.ts";
export { defineTool } from "./agents/tools/tool.ts";
export { createDesk, type Desk, type DeskOptions } from "./app/desk.ts";
export { DeskError } from "./domain/errors.ts";
export type { Shop } from "./domain/shop.ts";
export type { Answer, Caller } from "./domain/wire.ts";
export { type ServeOptions, serve } from "./server/serve.ts";
