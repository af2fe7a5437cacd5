import { z } from "zod";
import type { MissedPage, WebPage } from "../../domain/articles.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { type Api, connect, type ShopifyConnection } from "./client.ts";
import { ShopifyFailure } from "./failure.ts";

const POLICIES = "query Policies { shop { shopPolicies { type title body url } } }";

const policiesSchema = z.object({
  shop: z.object({
    shopPolicies: z.array(
      z.object({ type: z.string(), title: z.string(), body: z.string(), url: z.string() }),
    ),
  }),
});

const PAGES = `query Pages($after: String) {
  pages(first: 50, after: $after) {
    nodes { handle title body isPublished }
    pageInfo { hasNextPage endCursor }
  }
  shop { primaryDomain { url } }
}`;

const pagesSchema = z.object({
  pages: z.object({
    nodes: z.array(
      z.object({
        handle: z.string(),
        title: z.string(),
        body: z.string(),
        isPublished: z.boolean(),
      }),
    ),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  }),
  shop: z.object({ primaryDomain: z.object({ url: z.string() }) }),
});

/** A shop's policies, and then the pages that its online store shows. */
export async function* helpPages(
  connection: ShopifyConnection,
): AsyncGenerator<WebPage | MissedPage> {
  const begin = connect(connection);
  const kinds = [
    { name: "policies", scope: "read_legal_policies", read: policies },
    { name: "pages", scope: "read_online_store_pages", read: pages },
  ];
  for (const { name, scope, read } of kinds) {
    try {
      yield* read(begin);
    } catch (cause) {
      if (!(cause instanceof ShopifyFailure && cause.code === "ACCESS_DENIED")) {
        const fix = "Run handoff-desk doctor to find out why.";
        throw new SetupError(`The shop's ${name} cannot be read. ${messageOf(cause)}. ${fix}`);
      }
      const why = `cannot be read until the app has the scope ${scope}`;
      yield { url: `https://${connection.shop}/${name}`, why, failed: true };
    }
  }
}

async function* policies(begin: () => Api): AsyncGenerator<WebPage> {
  const { shop } = await begin().request(policiesSchema, POLICIES);
  for (const { type, title, body, url } of shop.shopPolicies) {
    // Shopify calls the return policy "Refund policy".
    const keywords = type === "REFUND_POLICY" ? "return" : undefined;
    yield { name: type, title, url, keywords, html: body };
  }
}

async function* pages(begin: () => Api): AsyncGenerator<WebPage> {
  let after: string | null = null;
  do {
    const answer: z.infer<typeof pagesSchema> = await begin().request(pagesSchema, PAGES, {
      after,
    });
    const { nodes, pageInfo } = answer.pages;
    for (const { handle, title, body } of nodes.filter((it) => it.isPublished)) {
      const url = new URL(`/pages/${handle}`, answer.shop.primaryDomain.url).href;
      yield { name: `pages ${handle}`, title, url, html: body };
    }
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
}
