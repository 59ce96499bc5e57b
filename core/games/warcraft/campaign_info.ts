// war3campaign.w3f: the index of a custom campaign.
import { ByteReader } from "../../bytes.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { shownText, type TriggerStrings } from "../../text/wts.ts";

/** Texts are as stored, and most of them are `TRIGSTR_` references. */
export interface CampaignInfo {
  readonly name: string;
  readonly buttons: readonly {
    readonly visible: boolean;
    readonly chapter: string;
    readonly title: string;
    readonly map: string;
  }[];
  /** Every map that it holds: first those of the buttons, in their order. */
  readonly maps: readonly string[];
}

export function parseCampaignInfo(bytes: Uint8Array, file: string): CampaignInfo {
  const reader = new ByteReader(bytes, file);
  const text = () => new TextDecoder().decode(reader.zeroTerminated());

  const format = reader.u32();
  if (format !== 1 && format !== 2) {
    throw reader.error(`Its format is ${format}, and only formats 1 and 2 are known`, {
      offset: 0,
    });
  }
  reader.skip(8); // How often it was saved, and by which editor.
  const [name, _difficulty, _author, _description] = [text(), text(), text(), text()];
  reader.skip(8); // Flags, and the stock background.
  const [_background, _minimap] = [text(), text()];
  reader.skip(4); // The stock ambience.
  const _ambience = text();
  reader.skip(format === 1 ? 24 : 28); // Fog, the race, and from format 2 one number more.
  const buttons = reader.list(() => ({
    visible: reader.u32() !== 0,
    chapter: text(),
    title: text(),
    map: text(),
  }));
  const listed = reader.list(() => [text(), text()][1]);
  return { name, buttons, maps: [...new Set([...buttons.map(({ map }) => map), ...listed])] };
}

/** The campaign as the front end lists it. `id` is its file's name, less the extension. */
export function customCampaign(id: string, info: CampaignInfo, strings: TriggerStrings): Campaign {
  const shown = (text: string) =>
    shownText(text, (id) => strings.get(id)).replace(/\s+/g, " ").trim();
  return {
    id,
    edition: `custom-${id.normalize().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}`,
    index: 0,
    header: "Custom Campaign",
    title: shown(info.name) || id,
    defaultOpen: true,
    missions: info.buttons.map(({ visible, chapter, title, map }) => ({
      header: shown(chapter),
      title: shown(title),
      file: map,
      open: visible,
    })),
  };
}
