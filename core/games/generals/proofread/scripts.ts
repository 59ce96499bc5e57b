// The findings that concern a map's scripts, and not its texts.
import { lazy } from "../../../lazy.ts";
import { extensionOf } from "../../../paths.ts";
import type { Finding } from "../../../proofread/finding.ts";
import { withScript } from "../../../proofread/wording.ts";
import { didYouMean } from "../../../suggest.ts";
import {
  allActions,
  allScripts,
  bothBranches,
  type MapScripts,
  type Script,
} from "../map/scripts.ts";
import { unreachableScripts } from "../reach.ts";

/** Suggestions compare a name with every other, so only so many findings get one. */
const MAX_SUGGESTIONS = 50;

/** Names, in a finding's message, one of the scripts that cause it. */
export type NameScript = (message: string, scripts: readonly Script[]) => string;

/** It prefers a script that can run. That is worked out only if there is a finding. */
export function scriptNamer(map: MapScripts): NameScript {
  const findUnreachable = lazy(() => unreachableScripts(map));
  return (message, scripts) => {
    const unreachable = findUnreachable();
    const script = scripts.find((each) => !unreachable.has(each)) ?? scripts[0];
    return withScript(message, script.name, unreachable.get(script));
  };
}

/** The scripts that are called or enabled and do not exist. Disabling one does no harm. */
export function missingScripts(map: MapScripts, nameScript: NameScript): Finding[] {
  const { file } = map;
  // A script file is made to be added to a map, which may have the rest.
  if (extensionOf(file) === ".scb") return [];
  const known = new Set(
    [...allScripts(map), ...map.sides.flatMap(({ groups }) => groups)].map(({ name }) => name),
  );
  const calls = allActions(map).flatMap(({ script, action }) =>
    "script" in action && action.kind !== "DISABLE_SCRIPT" && action.script !== "" &&
      !known.has(action.script)
      ? [{ script, name: action.script }]
      : []
  );
  return Array.from(Map.groupBy(calls, ({ name }) => name), ([label, callers], index) => {
    const cure = index < MAX_SUGGESTIONS ? didYouMean(label, [...known]) : undefined;
    const near = cure ?? "Add it, or remove the action";
    const message = `The map has no script or group of this name, so nothing runs. ${near}`;
    return {
      rule: "missing-script",
      label,
      file,
      message: nameScript(message, callers.map(({ script }) => script)),
    };
  });
}

/** Whether any subroutine calls another. Only then can calls go on for ever. */
export function mayRunAway(map: MapScripts): boolean {
  const inGroups = map.sides.flatMap(({ groups }) => groups).flatMap((group) =>
    group.subroutine ? group.scripts : []
  );
  return [...inGroups, ...allScripts(map).filter(({ subroutine }) => subroutine)]
    .some((script) => bothBranches(script).some(({ kind }) => kind === "CALL_SUBROUTINE"));
}
