import { describe, expect, it } from "vitest";
import { client, testServer } from "../support/http.ts";

const SHOP = "https://shop.example";
const settings = { widget: { origins: [SHOP] } };
const allowed = ({ headers }) => headers.get("access-control-allow-origin");

describe("widget.origins", () => {
  it("lets a listed origin send a token, resume a feed and read an error", async () => {
    const { nobody, url } = await testServer({ settings });
    const headers = { origin: SHOP };
    const preflight = await nobody.send("/api/tickets/t/events", { method: "OPTIONS", headers });
    expect([preflight.status, allowed(preflight)]).toEqual([204, SHOP]);
    expect(preflight.headers.get("access-control-allow-headers")).toMatch(
      /Authorization.*Last-Event-ID/,
    );
    const refused = await client(url, "stale").post("/api/chat/stream", { message: "Hi" }, headers);
    expect([refused.status, allowed(refused)]).toEqual([401, SHOP]);
    expect(refused.headers.get("vary")).toBe("Origin");
  });

  it.each([
    "http://shop.example",
    "https://shop.example:8443",
    "https://shop.example.test",
    "null",
  ])("allows nothing to %s", async (origin) => {
    const { nobody } = await testServer({ settings });
    for (const method of ["OPTIONS", "GET"]) {
      const response = await nobody.send("/api/chat/config", { method, headers: { origin } });
      expect(allowed(response)).toBeNull();
    }
  });

  it("opens no operator route to any origin", async () => {
    const { operator } = await testServer({ settings });
    const response = await operator.get("/api/operator/tickets", { headers: { origin: SHOP } });
    expect([response.status, allowed(response)]).toEqual([200, null]);
  });
});
