/** The levels at which a map can be played. */
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;

/** How hard a map is played. Its scripts may show other text at each level. */
export type Difficulty = "easy" | "normal" | "hard";
