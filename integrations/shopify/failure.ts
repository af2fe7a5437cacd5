const MESSAGE_CHARS = 300;

/** A request to Shopify that gave no result. For a mutation, the outcome is unknown. */
export class ShopifyFailure extends Error {
  /** 0 if nothing answered. An error in the GraphQL comes with a 200. */
  readonly status: number;
  /** Such as `ACCESS_DENIED`. */
  readonly code: string | undefined;

  constructor(status: number, said: string, code?: string) {
    const answered = status === 200 ? "answered with an error" : `answered ${status}`;
    super(`Shopify ${status ? answered : "gave no answer"}: ${said.slice(0, MESSAGE_CHARS)}`);
    this.name = "ShopifyFailure";
    this.status = status;
    this.code = code;
  }
}
