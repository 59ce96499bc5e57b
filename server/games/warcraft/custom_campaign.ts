import type { Campaign } from "../../../core/campaign/campaign.ts";
import { InputError } from "../../../core/errors.ts";
import { stemOf } from "../../../core/paths.ts";
import { customCampaign, parseCampaignInfo } from "../../../core/games/warcraft/campaign_info.ts";
import { type FileSource, readBytes } from "../../files/source.ts";
import type { TextOptions } from "../../files/text.ts";
import { CAMPAIGN_INFO, CAMPAIGN_STRINGS } from "./file_names.ts";
import type { LanguageOptions } from "./languages.ts";
import { openContainer } from "./map_files.ts";
import { readStrings } from "./string_files.ts";

const INDEX_LIMIT_MIB = 1;

/** A `.w3n`: an archive of whole maps, with an index and the files that they share. */
export interface CustomCampaign {
  readonly path: string;
  readonly files: FileSource;
  readonly campaign: Campaign;
  /** The names of its maps, with a button or without. */
  readonly maps: readonly string[];
}

export async function readCustomCampaign(
  path: string,
  options: TextOptions & LanguageOptions,
): Promise<CustomCampaign> {
  const files = await openContainer(path, options);
  const index = await files.find(CAMPAIGN_INFO);
  if (!index) {
    throw new InputError("It is not a campaign: war3campaign.w3f is not in it", {
      at: { file: path },
      cure: "If it is a map, give it the extension .w3x",
    });
  }
  const info = parseCampaignInfo(await readBytes(index, INDEX_LIMIT_MIB), index.name);
  const { strings } = await readStrings(await files.find(CAMPAIGN_STRINGS), options);
  return { path, files, campaign: customCampaign(stemOf(path), info, strings), maps: info.maps };
}
