// Reads UI\CampaignStrings.txt, in the format of the patched game or the old one of the first
// release.
import type { Campaign, CampaignRow } from "../campaign/campaign.ts";
import { describePlace, InputError } from "../errors.ts";
import { extensionOf, pathParts, stemOf } from "../paths.ts";
import { fieldsAt, parseSections, type Section, type Sections } from "./sections.ts";

const MAX_MISSIONS = 128;
/** The first release has no `DefaultOpen`, and opens the prologue and the campaign after it. */
const OPEN_IN_FIRST_RELEASE = 2;

/** Each movie's key. In the old format, `old` starts the key and ends the movie's name. */
const MOVIE_SLOTS = {
  intro: { key: "IntroCinematic", old: "In" },
  opening: { key: "OpenCinematic", old: "Op" },
  ending: { key: "EndCinematic", old: "Ed" },
} as const;

export interface CampaignStringsOptions {
  /** For messages. */
  readonly file: string;
  readonly edition: string;
  /** Called for each row that has to be left out. */
  readonly warn?: (message: string) => void;
}

/** Warns of a problem at one of a section's keys. */
type WarnAtKey = (section: Section, key: string, problem: string) => void;

/** The campaigns of one edition, in the screen's order. */
export function parseCampaignStrings(text: string, options: CampaignStringsOptions): Campaign[] {
  const { file, edition, warn } = options;
  const warnAtKey: WarnAtKey = (section, key, problem) => {
    const line = section.entries.get(key.toLowerCase())?.line;
    warn?.(`${describePlace({ file, line })}: ${problem}`);
  };
  const sections = parseSections(text);
  const listed = listCampaigns(sections, warnAtKey);
  const saysWhichOpen = sections.has("index") ||
    listed.some((section) => section?.entries.has("defaultopen"));

  const campaigns = listed.flatMap((section, index): Campaign[] => {
    if (!section) return [];
    const movie = ({ key, old }: { key: string; old: string }) =>
      rowAt(section, key, warnAtKey) ?? oldMovie(section, old, sections.get("label"));
    return [{
      id: section.name,
      edition,
      index,
      header: fieldsAt(section, "Header")[0] ?? "",
      title: fieldsAt(section, "Name")[0] ?? section.name,
      defaultOpen: saysWhichOpen
        ? Number(fieldsAt(section, "DefaultOpen")[0]) > 0
        : index < OPEN_IN_FIRST_RELEASE,
      missions: missionsOf(section, warnAtKey).map((row, number) => ({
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

/** A listed section that is absent leaves a gap, because scripts refer to campaigns by index. */
function listCampaigns(sections: Sections, warnAtKey: WarnAtKey): (Section | undefined)[] {
  const index = sections.get("index");
  if (!index) return [...sections.values()].filter(({ entries }) => entries.has("mission0"));
  return fieldsAt(index, "CampaignList").filter(Boolean).map((name) => {
    const section = sections.get(name.toLowerCase());
    if (!section) warnAtKey(index, "CampaignList", `there is no section [${name}]`);
    return section;
  });
}

/** Scripts refer to missions by index too, so the list ends at the first one that is absent. */
function missionsOf(section: Section, warnAtKey: WarnAtKey): CampaignRow[] {
  const rows: CampaignRow[] = [];
  while (rows.length < MAX_MISSIONS) {
    const row = oldMission(section, rows.length) ??
      rowAt(section, `Mission${rows.length}`, warnAtKey);
    if (!row) break;
    rows.push(row);
  }
  const stray = section.entries.keys().find((key) =>
    Number(/^mission(\d+)$/.exec(key)?.[1]) >= rows.length && fieldsAt(section, key).length > 2
  );
  if (stray) {
    const why = rows.length < MAX_MISSIONS
      ? `has no Mission${rows.length}`
      : `has more than ${MAX_MISSIONS} missions`;
    warnAtKey(section, stray, `[${section.name}] ${why}, so those from here on are left out`);
  }
  return rows;
}

function rowAt(section: Section, key: string, warnAtKey: WarnAtKey): CampaignRow | undefined {
  const [header, title, ...files] = fieldsAt(section, key);
  // From patch 1.32, a row may name the makers' logos before and after its own movie.
  const file = files.find((name) => name && !/logo$/i.test(stemOf(name))) ?? files[0];
  if (file) return { header, title, file };
  if (header || title) warnAtKey(section, key, `${key} needs a header, a title and a file`);
}

function oldMission(section: Section, number: number): CampaignRow | undefined {
  const [name] = fieldsAt(section, `File${number}`);
  if (!name) return undefined;
  const folder = pathParts(name).length > 1 ? "" : "Maps\\Campaign\\";
  return {
    header: fieldsAt(section, `Title${number}`)[0] ?? "",
    title: fieldsAt(section, `Mission${number}`)[0] ?? "",
    file: `${folder}${name}${extensionOf(name) ? "" : ".w3m"}`,
  };
}

function oldMovie(section: Section, slot: string, labels?: Section): CampaignRow | undefined {
  const key = `${slot}Cinematic`;
  const [title] = fieldsAt(section, key);
  if (!title) return undefined;
  return { header: fieldsAt(labels, key)[0] ?? "", title, file: `${section.name}${slot}` };
}
