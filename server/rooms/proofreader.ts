import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { GameOptions } from "../games/loaded_game.ts";
import { isCampaignFile } from "../games/recognise.ts";
import type { ProofreadResult } from "../proofread/proofread.ts";

/** Proofreading a large map takes a while, so the rooms' new frames go out first. */
const START_DELAY_MS = 20;

export interface ProofreaderOptions extends GameOptions {
  onProofread?(result: ProofreadResult, file: string): void;
}

/** Proofreads the file of a served mission, each time that it is read. */
export class MissionProofreader implements AsyncDisposable {
  /** Those of the last reading. */
  findings: readonly Finding[] = [];

  readonly #options: ProofreaderOptions;
  readonly #changed: () => void;
  #checking = Promise.resolve();

  constructor(options: ProofreaderOptions, changed: () => void) {
    this.#options = options;
    this.#changed = changed;
  }

  check(file: string): void {
    if (isCampaignFile(file)) return;
    this.#checking = this.#checking.then(() => this.#proofread(file))
      .catch((error) => this.#options.warn?.(messageOf(error)));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#checking;
  }

  async #proofread(file: string): Promise<void> {
    await sleep(START_DELAY_MS);
    const { proofread } = await import("../proofread/proofread.ts");
    const result = await proofread([file], this.#options);
    this.findings = result.findings;
    this.#changed();
    this.#options.onProofread?.(result, file);
  }
}
