import type { Migration } from "kysely";

export const reports: Migration = { async up(): Promise<void> {} };
