import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { SetupError } from "../../domain/errors.ts";
import { readTextFile } from "../../files/text-file.ts";
import { scratchFile, scratchFolder } from "./scratch.ts";

const TEXT = "Café “Señor” costs €5\nsecond line\n";

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", false],
  ["utf-16be", true],
  ["windows-1252", false],
])("reads %s with CRLF (byte order mark: %s)", (encoding, addBOM) => {
  const bytes = iconv.encode(TEXT.replaceAll("\n", "\r\n"), encoding, { addBOM });
  expect(readTextFile(scratchFile("a.txt", bytes))).toBe(TEXT);
});

test("says what is wrong with a path that is not a text file", () => {
  const dir = scratchFolder({ "a.xlsx": Buffer.from("504b030414000600", "hex") });
  expect(() => readTextFile(join(dir, "b.json"))).toThrow(SetupError);
  expect(() => readTextFile(join(dir, "b.json"))).toThrow("b.json does not exist");
  expect(() => readTextFile(dir)).toThrow("is a folder");
  expect(() => readTextFile(join(dir, "a.xlsx"))).toThrow("is a binary file");
});

test("states the size limit", () => {
  const path = scratchFile("a.txt", "a".repeat(2 ** 20 + 1));
  expect(() => readTextFile(path, 2 ** 20)).toThrow("larger than the limit of 1 MB");
});
