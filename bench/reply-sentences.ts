import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import type { Facts } from "../coordinator/reply-check/reply-check.ts";
import { SITUATIONS } from "./reply-situations.ts";

export interface Sentence {
  language: string;
  situation: string;
  /** `pass`, or the kind of slip. */
  label: string;
  text: string;
  facts: Facts;
}

const situationSchema = z.enum(Object.keys(SITUATIONS) as (keyof typeof SITUATIONS)[]);
const fileSchema = z.record(z.string(), z.record(z.string(), z.record(z.string(), z.string())));

/** Reads a YAML file of language, then situation, then label, then one reply a line. */
export function readSentences(file: string | URL): Sentence[] {
  const languages = fileSchema.parse(parse(readFileSync(file, "utf8")));
  return Object.entries(languages).flatMap(([language, situations]) =>
    Object.entries(situations).flatMap(([situation, labels]) => {
      const facts = SITUATIONS[situationSchema.parse(situation)];
      return Object.entries(labels).flatMap(([label, lines]) =>
        lines
          .trim()
          .split("\n")
          .map((text) => ({ language, situation, label, text, facts })),
      );
    }),
  );
}
