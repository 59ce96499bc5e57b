/** What the map and the game's files say of one kind of unit. Any of it may be unknown. */
export interface UnitType {
  /** Such as "Paladin". It may be a `TRIGSTR_` reference, like `properName`. */
  readonly name?: string;
  /** A hero's own name, such as "Arthas". */
  readonly properName?: string;
  /** In units a second. */
  readonly speed?: number;
  readonly life?: number;
  readonly isBuilding?: boolean;
  /** Whether, as a building, it is narrow and tall. */
  readonly isTower?: boolean;
  /** `foot`, `horse`, `fly`, `hover`, `float` or `amph`. */
  readonly movement?: string;
  readonly flyHeight?: number;
  /** The radius of the ground that it takes. */
  readonly radius?: number;
  /** In lower case, such as `mechanical` and `peon`. */
  readonly classes?: readonly string[];
  /** Whether the map has taken its model away, as it does for the helpers of spells. */
  readonly isInvisible?: boolean;
}

/** The four characters of an id such as `'hfoo'`. */
export function rawcodeText(id: number): string {
  return String.fromCharCode(id >>> 24, id >> 16 & 0xff, id >> 8 & 0xff, id & 0xff);
}

export function rawcodeOf(text: string): number {
  return [...text].reduce((id, character) => id << 8 | character.charCodeAt(0), 0);
}
