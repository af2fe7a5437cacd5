/** Each scope that the desk's app should have, and what is lost without it. */
export const SCOPES = {
  write_orders: "refunds, cancellations and every change to an order",
  read_all_orders: "orders older than 60 days, which Shopify hides",
  write_customers: "changing a default address",
  read_products: "every order and product",
  write_returns: "returns and exchanges",
  write_order_edits: "changing or cancelling some of an order's items",
  read_store_credit_accounts: "store credit",
  write_store_credit_account_transactions: "store credit",
  write_app_proxy: "signing customers in",
  read_legal_policies: "importing the shop's policies",
  read_online_store_pages: "importing the shop's pages",
};

/** Without any one of these, Shopify refuses the query for a customer's orders. */
export const TO_READ = ["read_orders", "read_customers", "read_products", "read_returns"];
