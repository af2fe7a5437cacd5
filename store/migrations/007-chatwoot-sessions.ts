import type { Kysely, Migration } from "kysely";

/** The session in which each Chatwoot conversation takes place. */
export const chatwootSessions: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable("chatwoot_links").addColumn("session", "text").execute();
    await schema.createIndex("links_by_session").on("chatwoot_links").column("session").execute();
  },
};
