// UI\CampaignStrings.txt, in the shape of the patched game and in that of the first release.
import type { Campaign, CampaignRow } from "../campaign/campaign.ts";
import { describePlace, InputError } from "../errors.ts";
import { extensionOf, pathParts, stemOf } from "../paths.ts";
import { fieldsOf, parseSections, type Section, type Sections } from "./sections.ts";

const MAX_MISSIONS = 128;
/** The first release has no `DefaultOpen`, and opens the prologue and the campaign after it. */
const OPEN_IN_FIRST_RELEASE = 2;

/** Each movie's key, and in the old shape the start of its key and the end of its name. */
const MOVIE_SLOTS = {
  intro: { key: "IntroCinematic", old: "In" },
  opening: { key: "OpenCinematic", old: "Op" },
  ending: { key: "EndCinematic", old: "Ed" },
} as const;

export interface CampaignStringsOptions {
  /** For messages. */
  readonly file: string;
  readonly edition: string;
  /** Told of each row that has to be left out. */
  readonly warn?: (message: string) => void;
}

/** Tells of a fault at one of a section's keys. */
type Complain = (section: Section, key: string, problem: string) => void;

/** The campaigns of one edition, in the screen's order. */
export function parseCampaignStrings(text: string, options: CampaignStringsOptions): Campaign[] {
  const { file, edition, warn } = options;
  const complain: Complain = (section, key, problem) => {
    const line = section.entries.get(key.toLowerCase())?.line;
    warn?.(`${describePlace({ file, line })}: ${problem}`);
  };
  const sections = parseSections(text);
  const listed = listCampaigns(sections, complain);
  const saysWhichOpen = sections.has("index") ||
    listed.some((section) => section?.entries.has("defaultopen"));

  const campaigns = listed.flatMap((section, index): Campaign[] => {
    if (!section) return [];
    const movie = ({ key, old }: { key: string; old: string }) =>
      rowAt(section, key, complain) ?? oldMovie(section, old, sections.get("label"));
    return [{
      id: section.name,
      edition,
      index,
      header: fieldsOf(section, "Header")[0] ?? "",
      title: fieldsOf(section, "Name")[0] ?? section.name,
      defaultOpen: saysWhichOpen
        ? Number(fieldsOf(section, "DefaultOpen")[0]) > 0
        : index < OPEN_IN_FIRST_RELEASE,
      missions: missionsOf(section, complain).map((row, number) => ({
        ...row,
        open: number === 0,
      })),
      intro: movie(MOVIE_SLOTS.intro),
      opening: movie(MOVIE_SLOTS.opening),
      ending: movie(MOVIE_SLOTS.ending),
    }];
  });
  if (campaigns.length > 0) return campaigns;
  throw new InputError("It lists no campaign", {
    at: { file },
    cure: 'Give it a section such as [Human], with Mission0="header","title","map"',
  });
}

/** A listed section that is absent leaves a gap, since scripts name campaigns by their places. */
function listCampaigns(sections: Sections, complain: Complain): (Section | undefined)[] {
  const index = sections.get("index");
  if (!index) return [...sections.values()].filter(({ entries }) => entries.has("mission0"));
  return fieldsOf(index, "CampaignList").filter(Boolean).map((name) => {
    const section = sections.get(name.toLowerCase());
    if (!section) complain(index, "CampaignList", `there is no section [${name}]`);
    return section;
  });
}

/** Scripts name missions by their numbers too, so the list ends at the first one that is absent. */
function missionsOf(section: Section, complain: Complain): CampaignRow[] {
  const rows: CampaignRow[] = [];
  while (rows.length < MAX_MISSIONS) {
    const row = oldMission(section, rows.length) ??
      rowAt(section, `Mission${rows.length}`, complain);
    if (!row) break;
    rows.push(row);
  }
  const stray = section.entries.keys().find((key) =>
    Number(/^mission(\d+)$/.exec(key)?.[1]) >= rows.length && fieldsOf(section, key).length > 2
  );
  if (stray) {
    const why = rows.length < MAX_MISSIONS
      ? `has no Mission${rows.length}`
      : `has more than ${MAX_MISSIONS} missions`;
    complain(section, stray, `[${section.name}] ${why}, so those from here on are left out`);
  }
  return rows;
}

function rowAt(section: Section, key: string, complain: Complain): CampaignRow | undefined {
  const [header, title, ...files] = fieldsOf(section, key);
  // From patch 1.32, a row may name the makers' logos before and after its own movie.
  const file = files.find((name) => name && !/logo$/i.test(stemOf(name))) ?? files[0];
  if (file) return { header, title, file };
  if (header || title) complain(section, key, `${key} needs a header, a title and a file`);
}

function oldMission(section: Section, number: number): CampaignRow | undefined {
  const [name] = fieldsOf(section, `File${number}`);
  if (!name) return undefined;
  const folder = pathParts(name).length > 1 ? "" : "Maps\\Campaign\\";
  return {
    header: fieldsOf(section, `Title${number}`)[0] ?? "",
    title: fieldsOf(section, `Mission${number}`)[0] ?? "",
    file: `${folder}${name}${extensionOf(name) ? "" : ".w3m"}`,
  };
}

function oldMovie(section: Section, slot: string, labels?: Section): CampaignRow | undefined {
  const key = `${slot}Cinematic`;
  const [title] = fieldsOf(section, key);
  if (!title) return undefined;
  return { header: fieldsOf(labels, key)[0] ?? "", title, file: `${section.name}${slot}` };
}
