// The command line, with one made-up classic game added to its list of adapters.
// A `.tiny` map is lines of dialogue. The game's movies are in its `Clips` folder.
import { isAbsolute } from "node:path";
import { InputError } from "../../core/errors.ts";
import { diskFile, folderSource } from "../../server/files/disk.ts";
import { readText } from "../../server/files/text.ts";
import type { GameAdapter } from "../../server/games/adapter.ts";
import { ADAPTERS } from "../../server/games/adapters.ts";

const LONGEST_LINE = 20;

const tiny: GameAdapter = {
  extensions: { maps: [".tiny"], campaigns: [], tables: [] },
  isGameFolder: async (folder) => await folder.find("tiny.cfg") !== undefined,
  mapIn: () => Promise.resolve(undefined),
  skipsInSearch: () => false,

  open({ data }) {
    const files = folderSource(data!);
    return Promise.resolve({
      name: "tiny",
      files,
      movieNaming: {
        folders: ["Clips"],
        pathOf: (name) => name.includes(".") ? name : `Clips\\${name}.mp4`,
      },
      async loadMap(map) {
        const file = isAbsolute(map) ? await diskFile(map) : await files.find(`${map}.tiny`);
        if (!file) throw new InputError(`There is no map "${map}"`);
        const [line] = (await readText(file)).split("\n");
        return {
          start(imports) {
            imports.dialogue("Guide", line, 1000);
            return {};
          },
        };
      },
    });
  },

  openProofreader: () =>
    Promise.resolve(async (file) => {
      const lines = (await readText(await diskFile(file))).split("\n");
      const findings = lines.filter((text) => text.length > LONGEST_LINE).map((label) => (
        { rule: "too-wide" as const, label, file, message: "Shorten it" }
      ));
      return { file, findings, notes: [], languages: [] };
    }),
};

ADAPTERS.unshift(tiny);
await import("../../cli/main.ts");
