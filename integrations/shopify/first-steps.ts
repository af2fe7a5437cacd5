import { SCOPES } from "./scopes.ts";

/** What only the owner can do, for `init` to print. `deskUrl` has no slash at its end. */
export function firstSteps(deskUrl: string): string {
  return `1. At https://dev.shopify.com/dashboard, create an app, and release a version with:
     Scopes     ${Object.keys(SCOPES).join(",")}
     App proxy  prefix apps, subpath support, URL ${deskUrl}/sign-in/shopify
2. Install it on your shop. Put its client id and secret in .env, as SHOPIFY_CLIENT_ID and
   SHOPIFY_CLIENT_SECRET, and a model's key as OPENAI_API_KEY.
3. Put your refund policy in desk.yaml. With "mode: draft" you see each reply before it is sent.
4. In that folder:
     handoff-desk articles import shopify
     handoff-desk doctor
     handoff-desk serve
5. Paste this before </body> in your theme's layout/theme.liquid:
     <script src="${deskUrl}/widget.js" data-token-url="/apps/support" defer></script>`;
}
