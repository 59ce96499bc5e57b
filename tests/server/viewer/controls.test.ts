// The page around the picture: its controls, its messages and its cover.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  launchBrowser,
  typeCommand,
  waitForState,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const focused = (page: Page) => page.evaluate<string>("document.activeElement.id");

const CUTSCENE = `
  function skipped takes nothing returns nothing
    call ShowInterface(true, 0)
    call EnableUserControl(true)
    call DisplayTextToPlayer(Player(0), 0, 0, "Skipped")
  endfunction
  function main takes nothing returns nothing
    local trigger skip = CreateTrigger()
    call TriggerRegisterPlayerEvent(skip, Player(0), ConvertPlayerEvent(17))
    call TriggerAddAction(skip, function skipped)
    call ShowInterface(false, 0)
    call EnableUserControl(false)
  endfunction`;

systemTest(
  "the controls follow the game, and the keyboard reaches them",
  ["chromium"],
  async () => {
    await using server = await testServer();
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host);
    await button(page, "Console").waitFor();
    assert.equal(await button(page, "Pause").count(), 0, "The campaign screen cannot be paused");

    await typeCommand(page, "map first");
    await button(page, /^Waiting: .* to be shot/).click();
    await page.getByRole("listitem").filter({ hasText: "to be shot" }).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "screen", "Tab is the demo's afterburner");

    await page.keyboard.press("F1");
    await button(page, "Resume").click();
    await server.event("resumed");
    await button(page, "Pause").click();
    await button(page, "Resume").waitFor();
    await until(async () => {
      await page.keyboard.press("Tab");
      return await focused(page) === "mute";
    });
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    assert.deepEqual([await focused(page), server.seen("resumed").length], ["screen", 1]);

    await page.reload();
    await button(page, "Resume").waitFor();
    assert.equal(await button(page, "Mute").getAttribute("aria-pressed"), "true");
    assert.deepEqual(browser.faults, []);
  },
);

systemTest(
  "a cutscene has a Skip control, and nothing covers the picture",
  ["chromium"],
  async () => {
    using folder = tempFolder({ "cutscene.j": CUTSCENE });
    await using server = await testServer({ mission: folder.path("cutscene.j") });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host, {
      window: { width: 390, height: 720 },
      touch: true,
    });
    await button(page, "Skip").tap();
    await server.event("message", { text: "Skipped" });
    await button(page, "Skip").waitFor({ state: "hidden" });

    await button(page, "Console").tap();
    await page.getByLabel("Command").fill("changelevel Nowhere");
    await page.keyboard.press("Enter");
    Deno.writeTextFileSync(folder.path("cutscene.j"), "function main takes");
    await page.getByRole("alert").getByText(/cutscene\.j:1/).waitFor();
    await assertAccessible(page);
    const picture = (await page.locator("#screen").boundingBox())!;
    for (const id of ["warnings", "console", "bar"]) {
      assert((await page.locator(`#${id}`).boundingBox())!.y >= picture.height, id);
    }
    await button(page, "Dismiss").tap();
    assert.deepEqual([await page.locator("#warnings").isHidden(), browser.faults], [true, []]);
  },
);

systemTest(
  "a bad name is asked for again, and the last to leave can come back",
  ["chromium"],
  async () => {
    await using server = await testServer({ mission: "blank", multiplayer: true });
    await using browser = await launchBrowser();
    const page = await browser.open(`${server.links.host}&name=${"Long".repeat(9)}`);
    for (const name of ["   ", "Ann"]) {
      await waitForState(page, "name");
      await assertAccessible(page);
      await page.getByLabel("Your name").fill(name);
      await page.keyboard.press("Enter");
    }
    await button(page, "Settings").click();
    await server.event("screen", { player: "Ann", name: "settings" });
    for (const key of ["Escape", "ArrowDown", "ArrowRight", "Enter"]) {
      await page.keyboard.press(
        key,
      );
    }
    await button(page, "Play again").click();
    await until(() => server.seen("map-start").length === 2);
    assert.deepEqual(browser.faults, []);
  },
);

systemTest("the page stops reconnecting to a server that stays away", ["chromium"], async () => {
  await using server = await testServer({ mission: "blank" });
  await using browser = await launchBrowser();
  const script = "const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms / 200)";
  const page = await browser.open(server.links.host, { script });
  await waitForState(page, "playing");
  await server.stop();
  await button(page, "Try again").waitFor();
  await waitForState(page, "unreachable");
});
