import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const MISSING = "no Chromium was found on PATH or in CHROMIUM_PATH";

const executablePath =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

// In each profile Chromium starts three renderers that no page uses. This switch replaces
// Playwright's, so the second list repeats what that turns off: calls home, and what upsets a test.
const UNUSED = "WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess";
const PLAYWRIGHTS = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable
  HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
  PreconnectToSearch SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning`;
const ARGS = [
  "--disable-gpu",
  "--disable-quic",
  `--disable-features=${`${UNUSED} ${PLAYWRIGHTS}`.split(/\s+/).join()}`,
];

let launched = null;

/** A `describe` for tests that call `openPage`. Without a browser they skip, or fail if required. */
export function describeInBrowser(name, tests) {
  if (executablePath) {
    describe(name, () => {
      afterAll(async () => {
        await (await launched)?.close();
        launched = null;
      });
      tests();
    });
  } else if (process.env.REQUIRE_BROWSER === "1") {
    it(name, () => expect.fail(`REQUIRE_BROWSER is set, and ${MISSING}.`));
  } else {
    process.stderr.write(`Skipping the browser tests of ${name}: ${MISSING}.\n`);
    describe.skip(name, tests);
  }
}

/**
 * A page in a fresh profile, at `url` if one is given. The test fails if the page throws, logs an
 * error or breaks its content security policy, unless a pattern in `allow` matches: Chromium logs
 * each failed request as an error. Other options are those of Playwright's `newContext`.
 */
export async function openPage(url, { allow = [], ...options } = {}) {
  launched ??= chromium.launch({ executablePath, args: ARGS });
  const defaults = { locale: "en-US", timezoneId: "UTC", reducedMotion: "reduce" };
  const context = await (await launched).newContext({ ...defaults, ...options });
  context.setDefaultTimeout(60_000);

  const problems = [];
  context.on("weberror", (thrown) => problems.push(String(thrown.error().stack)));
  context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
      console.error(`CSP violation: ${violatedDirective} blocked ${blockedURI}`),
    );
  });
  onTestFinished(async () => {
    const unexpected = problems.filter((text) => !allow.some((pattern) => pattern.test(text)));
    await context.close();
    expect(unexpected, "errors in the page").toEqual([]);
  });

  const page = await context.newPage();
  if (url) await page.goto(url);
  return page;
}

/** Fails on any violation that axe finds, of whatever severity. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Preloading fetches style sheets, which is axe's own request and may break the page's policy.
  // Describing all that passed, and carrying it out of the page, costs more than the checks do.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ preload: false, resultTypes: ["violations"] })).violations,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
