import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { GameOptions } from "../games/loaded_game.ts";
import { isCampaignFile } from "../games/recognise.ts";
import type { ProofreadResult } from "../proofread/proofread.ts";

/** Proofreading a large map takes a while, so the rooms' new frames go out first. */
const START_DELAY_MS = 20;
const NO_FINDINGS: readonly Finding[] = [];

export interface ProofreaderOptions extends GameOptions {
  onProofread?(result: ProofreadResult, file: string): void;
}

/** Proofreads the file of a served mission, each time that it is read. */
export class MissionProofreader implements AsyncDisposable {
  readonly #options: ProofreaderOptions;
  readonly #changed: () => void;
  #checking = Promise.resolve();
  #findingsOf = (_map: string): readonly Finding[] => NO_FINDINGS;

  constructor(options: ProofreaderOptions, changed: () => void) {
    this.#options = options;
    this.#changed = changed;
  }

  /** The findings of a running map. It is the same array until the file has been checked again. */
  findingsOf(map: string): readonly Finding[] {
    return this.#findingsOf(map);
  }

  check(file: string): void {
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
    this.#findingsOf = isCampaignFile(file) ? byMap(result.findings) : () => result.findings;
    this.#changed();
    this.#options.onProofread?.(result, file);
  }
}

/** A campaign's maps use the same labels. A finding's file says which: `a.w3n:One.w3x:war3map.j`. */
function byMap(findings: readonly Finding[]): (map: string) => readonly Finding[] {
  const known = new Map<string, readonly Finding[]>();
  return (map) =>
    known.getOrInsertComputed(
      map,
      () =>
        findings.filter(({ file }) => `${file}:`.toLowerCase().includes(`:${map.toLowerCase()}:`)),
    );
}
