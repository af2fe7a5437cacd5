import { z } from "zod";

export const idSchema = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{1,128}$/u, "must be 1 to 128 characters, with no control characters");

export const linkSchema = z.url({ protocol: /^https?$/ });
