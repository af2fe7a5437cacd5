import { DAY_MS, later } from "../../../domain/clock.ts";
import { HOME } from "./state.ts";

const size = (id, Size, price, stock = 5) => ({ id, options: { Size }, price, stock });

/** A small shop, as it stands at `now`. Ann, customer 7, has one order delivered and one not yet sent. */
export function acme(now, { orders = [], ...more } = {}) {
  const ago = (days) => later(now, -days * DAY_MS);
  const taxed = { customer: "7", taxRate: 0.0825, shipping: 500 };
  return {
    customers: [
      { id: "7", firstName: "Ann", lastName: "Lee", email: "ann@example.com", address: HOME },
      { id: "8", email: "bo@example.com" },
    ],
    products: [
      {
        ...{ id: "100", title: "Linen Shirt", description: "A light shirt.", tags: ["summer"] },
        variants: [
          size("101", "S", 2500),
          size("102", "M", 3000),
          size("103", "L", 3000),
          size("104", "XL", 3500),
          size("105", "XXL", 3000, 0),
        ],
      },
      { id: "200", title: "Mug", variants: [{ id: "201", price: 1200 }] },
    ],
    orders: [
      {
        ...{ ...taxed, id: "5001", name: "#1001", at: ago(9), transactions: [{ id: "6001" }] },
        lines: [
          { id: "11", variant: "102", quantity: 3, discount: 1000 },
          { id: "12", variant: "201", quantity: 2, discount: 240 },
        ],
        parcel: { createdAt: ago(8), deliveredAt: ago(5), tracking: "1Z999" },
      },
      {
        ...{ ...taxed, id: "5002", name: "#1002", at: ago(1), transactions: [{ id: "6002" }] },
        lines: [
          { id: "21", variant: "102", quantity: 3, discount: 900 },
          { id: "22", variant: "201", quantity: 2 },
        ],
      },
      ...orders.map((order) => ({
        customer: "7",
        at: ago(20),
        lines: [{ variant: "201" }],
        ...order,
      })),
    ],
    ...more,
  };
}
