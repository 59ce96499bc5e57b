import { stemOf, withoutExtension } from "../../../core/paths.ts";
import { DEFAULT_NAMING, type MovieNaming, WIDTH_SUFFIXES } from "../../movies/naming.ts";

const STOCK_MOVIES = [
  "TutorialIn",
  "TutorialOp",
  "HumanOp",
  "HumanEd",
  "UndeadEd",
  "OrcEd",
  "NightElfEd",
  "IntroX",
  "OutroX",
];

/** A stock movie at some width. Newer patches need not call it `.avi`. */
const STOCK_VARIANT = new RegExp(`^(${STOCK_MOVIES.join("|")})(${WIDTH_SUFFIXES.join("|")})$`, "i");
const NEWER_EXTENSIONS = [".webm", ".mp4"];

/** Warcraft III keeps its movies and captions as a user's own Game does. */
export const WARCRAFT_MOVIES: MovieNaming = {
  ...DEFAULT_NAMING,
  knownNames: STOCK_MOVIES,
  variantsOf: (path) =>
    DEFAULT_NAMING.variantsOf!(path).flatMap((variant) =>
      STOCK_VARIANT.test(stemOf(variant))
        ? [variant, ...NEWER_EXTENSIONS.map((extension) => withoutExtension(variant) + extension)]
        : [variant]
    ),
  titleOf: (path) => STOCK_VARIANT.exec(stemOf(path))?.[1] ?? DEFAULT_NAMING.titleOf!(path),
};
