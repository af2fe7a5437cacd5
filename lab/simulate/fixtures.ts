import { parseSettings } from "../../app/settings-file.ts";
import { setUpDesk } from "../../app/setup.ts";
import { isObject } from "../../domain/lenient.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import { createFixture, type Fixture, type FixtureOptions } from "../trial/fixture.ts";
import type { Simulation } from "./simulation.ts";

/**
 * Gives each simulation a desk under its own settings. Those with the same settings share one.
 * `timeoutMs` is for each model call, and a turn gets that long for each call that it may make.
 */
export function fixturesFor(
  options: FixtureOptions,
  timeoutMs?: number,
): (simulation: Simulation) => Fixture {
  const base = createFixture(options);
  const made = new Map<string, Fixture>();
  return ({ id, settings: own = {} }) => {
    const key = JSON.stringify(own);
    const known = made.get(key);
    if (known) return known;
    const settings = parseSettings(layOver(options.settings ?? {}, own), `The scenario ${id}`);
    if (timeoutMs) {
      const turnTimeoutMs = Math.min(timeoutMs * settings.limits.modelCallsPerTurn, 2 ** 30);
      settings.limits = { ...settings.limits, modelTimeoutMs: timeoutMs, turnTimeoutMs };
    }
    const fixture = { ...base, setup: setUpDesk(settings, { roster: options.roster }) };
    made.set(key, fixture);
    return fixture;
  };
}

/** Sections are merged. A list or a value takes the place of the one under it. */
export function layOver(under: SettingsInput, over: SettingsInput): SettingsInput {
  const merge = (low: unknown, high: unknown): unknown => {
    if (!isObject(low) || !isObject(high)) return high ?? low;
    const names = Object.keys({ ...low, ...high });
    return Object.fromEntries(names.map((name) => [name, merge(low[name], high[name])]));
  };
  return merge(under, over) as SettingsInput;
}
