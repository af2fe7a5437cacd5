// A tiny shop in the format of τ²-bench's retail domain, and ways to write its tasks.

const variant = (item_id, size, price, available = true) => [
  item_id,
  { item_id, options: { size }, price, available },
];

const variants = Object.fromEntries([
  variant("101", "S", 20.1),
  variant("102", "M", 30.2),
  variant("103", "L", 15.05),
  variant("104", "XL", 25, false),
  variant("105", "XXL", 90),
]);

export const HOME = {
  address1: "4 Mill Lane",
  address2: "Flat 2",
  city: "Salem",
  state: "OR",
  zip: "97301",
  country: "USA",
};
export const AWAY = { ...HOME, address1: "9 Dock Road", address2: "", city: "Erie", state: "PA" };

const order = (order_id, status, ids, payment_method_id = "card") => [
  order_id,
  {
    order_id,
    user_id: "ada_moss_1",
    address: HOME,
    status,
    items: ids.map((id) => ({ ...variants[id], name: "Apron", product_id: "10" })),
    fulfillments: status === "pending" ? [] : [{ tracking_id: ["555000111"] }],
    payment_history: [
      {
        transaction_type: "payment",
        amount: ids.reduce((total, id) => total + variants[id].price, 0),
        payment_method_id,
      },
    ],
  },
];

const orders = Object.fromEntries([
  order("#W1001", "pending", ["101", "101"]),
  order("#W1002", "pending", ["101"], "gift"),
  order("#W1003", "delivered", ["101", "101", "102"]),
  order("#W1004", "delivered", ["101"]),
  order("#W1005", "processed", ["101"]),
]);

const user = (user_id, first_name, zip, rest) => [
  user_id,
  {
    user_id,
    name: { first_name, last_name: "Moss" },
    email: `${user_id}@example.com`,
    address: { ...HOME, zip },
    payment_methods: {},
    orders: [],
    ...rest,
  },
];

export const db = {
  products: {
    10: { name: "Apron", product_id: "10", variants },
    20: {
      name: "Boots",
      product_id: "20",
      variants: Object.fromEntries([variant("201", "9", 20)]),
    },
  },
  users: Object.fromEntries([
    user("ada_moss_2", "Ada", "10001"),
    user("ada_moss_1", "Ada", HOME.zip, {
      orders: Object.keys(orders),
      payment_methods: {
        card: { id: "card", source: "credit_card", brand: "visa", last_four: "4242" },
        paypal: { id: "paypal", source: "paypal" },
        gift: { id: "gift", source: "gift_card", balance: 21 },
      },
    }),
  ]),
  orders,
};

const call = (name, input) => ({ name, arguments: input });
const swap = (name) => (order_id, item_ids, new_item_ids, payment_method_id) =>
  call(name, { order_id, item_ids, new_item_ids, payment_method_id });

export const exchange = swap("exchange_delivered_order_items");
export const modify = swap("modify_pending_order_items");
export const cancel = (order_id, reason = "no longer needed") =>
  call("cancel_pending_order", { order_id, reason });
export const giveBack = (order_id, item_ids, payment_method_id) =>
  call("return_delivered_order_items", { order_id, item_ids, payment_method_id });
export const payWith = (order_id, payment_method_id) =>
  call("modify_pending_order_payment", { order_id, payment_method_id });
export const shipTo = (order_id, address) =>
  call("modify_pending_order_address", { order_id, ...address });
export const moveTo = (address) =>
  call("modify_user_address", { user_id: "ada_moss_1", ...address });

export const task = (id, actions, communicate_info = []) => ({
  id,
  user_scenario: {
    instructions: {
      known_info: `You are Ada Moss, in ${HOME.zip}.`,
      reason_for_call: "You need help.",
    },
  },
  initial_state: null,
  evaluation_criteria: { actions, communicate_info },
});
