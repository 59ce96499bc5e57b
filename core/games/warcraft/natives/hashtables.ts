// Newer maps keep what a timer's callback needs in a hashtable, so their scenes stop without one.
import { native, type Natives } from "./native.ts";
import { columnOf, type Kind, Store } from "./store.ts";

class Hashtable extends Store {}

const KEYS = [Hashtable, "integer", "integer"] as const;

/** `Save` and `Load` name a kind by its short name, and the other two by its long one. */
function nativesFor(kind: Kind, long: string, short = long): Natives {
  const answers = kind === "bytes" || kind === "handle" ? "boolean" : "nothing";
  return {
    [`Save${short}`]: native([...KEYS, kind], answers, (_, table, parent, child, value) => {
      table.set(String(parent), columnOf(kind, child), value);
      return true;
    }),
    [`Load${short}`]: native(KEYS, kind, (_, table, parent, child) => {
      return table.get(String(parent), columnOf(kind, child));
    }),
    [`HaveSaved${long}`]: native(KEYS, "boolean", (_, table, parent, child) => {
      return table.get(String(parent), columnOf(kind, child)) !== undefined;
    }),
    [`RemoveSaved${long}`]: native(KEYS, "nothing", (_, table, parent, child) => {
      table.remove(String(parent), columnOf(kind, child));
    }),
  };
}

export const HASHTABLE_NATIVES: Natives = {
  InitHashtable: native([], "handle", ({ handles, budget }) => {
    return handles.add(new Hashtable(budget));
  }),
  FlushParentHashtable: native([Hashtable], "nothing", (_, table) => table.clear()),
  FlushChildHashtable: native([Hashtable, "integer"], "nothing", (_, table, parent) => {
    table.removeRow(String(parent));
  }),
  ...nativesFor("integer", "Integer"),
  ...nativesFor("real", "Real"),
  ...nativesFor("boolean", "Boolean"),
  ...nativesFor("bytes", "String", "Str"),
  ...nativesFor("handle", "Handle", "AgentHandle"),
};
