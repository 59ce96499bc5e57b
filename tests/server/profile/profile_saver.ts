// A program that saves to a profile until it is killed, or for so many rounds.
// Usage: profile_saver.ts FOLDER SETTING ROUNDS
import { STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { openProfile } from "../../../server/profile/profile.ts";
import { layered } from "../../../server/files/source.ts";

const [folder, setting, rounds] = Deno.args;
const options = { folder, files: layered(), actions: STARLANCER_ACTIONS, warn: console.error };
const profile = await openProfile(options);
for (let round = 1; round <= Number(rounds); round++) {
  await Promise.all([
    profile.saveSettings(profile.settings, { ...profile.settings, [setting]: round % 64 }),
    profile.saveProgress(`${setting}.${round}`, "true"),
  ]);
  if (round === 1) console.log("saving");
}
