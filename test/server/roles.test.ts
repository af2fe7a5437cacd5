import { expect, it } from "vitest";
import { refusal, testServer } from "../support/http.ts";
import { signedIn } from "../support/staff.ts";

it("logs the signed-in person's name, whatever the request says", async () => {
  const server = await testServer();
  const maya = await signedIn(server, "Maya");
  const { ticketId } = (await server.customer.chat("I want to talk to a person")).body;
  const take = (who) => who.post(`/api/operator/tickets/${ticketId}/take`, { operator: "Omar" });
  expect((await take(maya)).body.operator).toBe("Maya");
  expect((await take(server.operator)).body.operator).toBe("Omar");
  expect(refusal(await maya.post("/api/operator/pause", { paused: true }))).toEqual([
    403,
    "forbidden",
  ]);
});
