import { defineConfig } from "vite";
import { loadLanguages } from "./languages/index.ts";

const firstWords = loadLanguages().map(({ code, chat: { loading, failed, offline, retry } }) => [
  code,
  { loading, failed, offline, retry },
]);

// The build runs both modes into one folder. The widget is one classic script that holds
// its own styles, so it shares no chunk with the pages.
export default defineConfig(({ mode }) => ({
  root: "web",
  // The routes may be mounted under a prefix.
  base: "./",
  logLevel: "warn",
  define: { FIRST_WORDS: JSON.stringify(Object.fromEntries(firstWords)) },
  publicDir: false,
  build: {
    outDir: "../dist/web",
    emptyOutDir: false,
    reportCompressedSize: false,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Lets a page import a function from domain/ without the schemas beside it, and so without zod.
      treeshake: { manualPureFunctions: ["z"] },
      ...(mode === "widget"
        ? { input: "web/widget/main.tsx", output: { format: "iife", entryFileNames: "widget.js" } }
        : { input: ["web/index.html", "web/console.html"] }),
    },
  },
}));
