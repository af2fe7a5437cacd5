import { createHmac } from "node:crypto";
import { buffer, json } from "node:stream/consumers";
import { listen } from "./fake-stripe.ts";

export const BOT_TOKEN = "fakeBotTokenForTheLoopbackChatwoot";
export const BOT_SECRET = "fakeSecretForTheLoopbackChatwoot";

const ROUTE = /^\/api\/v1\/accounts\/1\/conversations\/(\d+)\/(messages|toggle_status)$/;

/** A form is read as Rails reads it. */
async function bodyOf(request) {
  const type = request.headers["content-type"];
  if (type.includes("json")) return json(request);
  const form = await new Response(await buffer(request), {
    headers: { "content-type": type },
  }).formData();
  const body = { attachments: form.getAll("attachments[]"), content_attributes: {} };
  for (const [name, value] of form) {
    const [, field, key] = /^(\w+)(?:\[(\w*)\])?$/.exec(name);
    if (key) body[field][key] = value;
    else if (key === undefined) body[field] = value;
  }
  return body;
}

/**
 * A small Chatwoot with one account and one agent bot, whose events go to `botUrl`. It keeps each
 * conversation's status and messages, and sends the bot's own messages back to it as events.
 */
export async function fakeChatwoot(clock) {
  const conversations = new Map();
  const faults = [];
  const stored = new Map();
  let [lastId, lastChange] = [0, 1_700_000_000];

  async function emit(payload, { secret = BOT_SECRET, at = clock.now() } = {}) {
    const body = typeof payload === "string" ? payload : JSON.stringify(payload);
    const timestamp = String(Math.floor(at.getTime() / 1000));
    const digest = createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex");
    const headers = {
      "x-chatwoot-timestamp": timestamp,
      "x-chatwoot-signature": `sha256=${digest}`,
    };
    const response = await fetch(`${fake.botUrl}/webhooks/chatwoot`, {
      method: "POST",
      headers,
      body,
    });
    await response.text();
    return response.status;
  }

  function conversation({
    identifier = "cus_demo",
    verified = true,
    status = "pending",
    token = null,
    session = null,
  } = {}) {
    const id = conversations.size + 1;
    const snapshot = () => {
      lastChange += 0.25;
      const meta = { sender: it.contact, hmac_verified: it.verified };
      return {
        ...{ id, status: it.status, updated_at: lastChange, meta, messages: [{ account_id: 1 }] },
        contact_inbox: { id: it.session, hmac_verified: it.verified },
        custom_attributes: it.token ? { handoff_desk_token: it.token } : {},
      };
    };
    const it = {
      status,
      verified,
      token,
      session: session ?? 500 + id,
      contact: { id: 100 + id, name: "Dana", email: "unverified@example.com", identifier },
      /** What the bot posted, and the event about each post. */
      posts: [],
      echoes: [],
      /** Makes the contact another one. The session stays verified, as it does in Chatwoot. */
      mergeInto(other) {
        it.contact = { ...it.contact, id: 999, identifier: other };
      },
      /** The channel behind Chatwoot refuses one of the bot's messages, some time after its 200. */
      bounce(echo) {
        const content_attributes = {
          ...echo.content_attributes,
          external_error: "131047: Too late",
        };
        return emit({
          ...echo,
          event: "message_updated",
          content_attributes,
          conversation: snapshot(),
        });
      },
      mail: (content, email) =>
        it.say(content, {
          content_attributes: { email: { subject: "", auto_reply: false, ...email } },
        }),
      replies: () => it.posts.filter((post) => !post.private).map(({ content }) => content),
      notes: () => it.posts.filter((post) => post.private).map(({ content }) => content),
      /** A `message_created` event, not yet sent. By default it is the customer's. */
      message(content, fields) {
        lastId += 1;
        const from = { message_type: "incoming", private: false, sender: it.contact };
        const where = { account: { id: 1 }, conversation: snapshot() };
        return { event: "message_created", id: lastId, content, ...from, ...where, ...fields };
      },
      say(content, fields) {
        if (it.status === "resolved") it.status = "pending";
        return emit(it.message(content, fields));
      },
      staffMessage: (content, fields) =>
        it.message(content, {
          message_type: "outgoing",
          sender: { id: 7, name: "Ana", type: "user" },
          ...fields,
        }),
      staffSays: (content, fields) => emit(it.staffMessage(content, fields)),
      async setStatus(next) {
        if (next === it.status) return;
        it.status = next;
        const changed = snapshot();
        const named = { open: "conversation_opened", resolved: "conversation_resolved" }[next];
        if (named) await emit({ ...changed, event: named });
        if (fake.announcesPending) await emit({ ...changed, event: "conversation_status_changed" });
      },
    };
    conversations.set(String(id), it);
    return it;
  }

  async function answer(request, fault) {
    // As behind nginx, which drops api_access_token.
    const token = request.headers["api-access-token"];
    if (request.url === "/api") return [200, { version: fake.version }];
    if (token === "a-persons-token") return [200, { id: 7 }];
    if (token !== fake.token) return [401, { error: "Invalid Access Token" }];
    const [, id, action] = ROUTE.exec(request.url) ?? [];
    const it = request.method === "POST" && conversations.get(id);
    if (!it) return [401, { error: "Access to this endpoint is not authorized for bots" }];

    const body = await bodyOf(request);
    if (action === "toggle_status") {
      await it.setStatus(body.status ?? "resolved");
      return [200, { payload: { success: true, current_status: it.status } }];
    }
    it.posts.push(body);
    const echo = it.message(body.content, { ...body, sender: { id: 1, type: "agent_bot" } });
    it.echoes.push(echo);
    if (fault === "lose-response" || fault === "no-body") fake.heldEchoes.push(echo);
    else await emit(echo).catch(() => undefined);
    return [200, { id: echo.id, ...body }];
  }

  const url = await listen(async (request, response) => {
    fake.requests.push(`${request.method} ${request.url}`);
    if (stored.has(request.url)) return stored.get(request.url)(response);
    const due = faults.find(({ times }) => times > 0);
    if (due) due.times -= 1;
    const fault = due?.fault;
    if (fault === "hang") return;
    if (fault === "html") return response.end(`<html>Sign in, ${fake.token}</html>`);
    const [status, body] =
      typeof fault === "number" ? [fault, { error: fake.token }] : await answer(request, fault);
    if (fault === "lose-response") return response.destroy();
    if (fault === "no-body") return response.writeHead(204).end();
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  const fake = {
    options: { url, botToken: BOT_TOKEN, webhookSecret: BOT_SECRET },
    botUrl: "",
    token: BOT_TOKEN,
    version: "4.13.0",
    /** Not every version tells a bot that a conversation is pending again. */
    announcesPending: true,
    requests: [],
    /** The events for messages whose answers were lost, for the test to send or not. */
    heldEchoes: [],
    emit,
    conversation,
    /** Stores a file, or a way to answer for it, and gives it as an event describes it. */
    attachment(name, content) {
      const path = (mode) =>
        `/rails/active_storage/blobs/${mode}/id${name.length}/${encodeURIComponent(name)}`;
      stored.set(path("proxy"), typeof content === "function" ? content : (it) => it.end(content));
      return { file_type: "image", data_url: url + path("redirect") };
    },
    /** The next requests meet a fault: a status, hang, html, no-body or lose-response. */
    inject: (fault, times = 1) => faults.push({ fault, times }),
    heal: () => faults.splice(0),
  };
  return fake;
}
