import { expect, test } from "vitest";
import { z } from "zod";
import { describeProblems } from "../../domain/problems.ts";

const schema = z.strictObject({
  message: z.string().min(1),
  items: z.array(z.object({ quantity: z.int().max(9) })).optional(),
});

function describeInput(input: unknown) {
  const { error } = schema.safeParse(input);
  return error && describeProblems(error).split("\n");
}

test("gives each problem a line that names its field", () => {
  expect(describeInput({ message: "", items: [{ quantity: 10 }, {}], mesage: 1 })).toEqual([
    "message: must not be empty",
    "items[0].quantity: must be at most 9",
    "items[1].quantity: is missing, and must be a number",
    "mesage: is not a known field",
  ]);
  expect(describeInput([])).toEqual(["must be an object"]);
});

test("keeps a long key with line breaks to one short line", () => {
  const lines = describeInput({ message: "hi", ["a\n".repeat(5_000)]: 1 });
  expect(lines).toHaveLength(1);
  expect(lines?.[0]?.length).toBeLessThan(150);
});
