import { readFileSync } from "node:fs";
import { packagePath } from "../files/package-path.ts";

export { packagePath };

export const DEMO_SHOP = packagePath("demo", "shop.json");
export const DEMO_ARTICLES = packagePath("demo", "articles");

export const ABOUT: { version: string; description: string } = JSON.parse(
  readFileSync(packagePath("package.json"), "utf8"),
);
