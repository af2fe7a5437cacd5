import { DeskError } from "../../domain/errors.ts";
import { actionDrills } from "./actions.ts";
import { consentDrills } from "./consent.ts";
import { contextDrills } from "./context.ts";
import type { Drill } from "./drill.ts";
import { mailDrills } from "./mail.ts";
import { modelDrills } from "./model.ts";
import { ownershipDrills } from "./ownership.ts";
import { remoteDrills } from "./remote.ts";
import { supervisorDrills } from "./supervisor.ts";
import { surroundingDrills } from "./surroundings.ts";
import { transferDrills } from "./transfers.ts";

export const DRILLS: readonly Drill[] = [
  ...transferDrills,
  ...contextDrills,
  ...ownershipDrills,
  ...consentDrills,
  ...modelDrills,
  ...surroundingDrills,
  ...actionDrills,
  ...mailDrills,
  ...remoteDrills,
  ...supervisorDrills,
];

export function findDrill(name: string): Drill {
  const drill = DRILLS.find((known) => known.name === name);
  if (drill) return drill;
  const names = DRILLS.map((known) => known.name).join(", ");
  throw new DeskError(
    "not_found",
    `There is no drill named ${JSON.stringify(name)}. The drills are: ${names}.`,
  );
}
