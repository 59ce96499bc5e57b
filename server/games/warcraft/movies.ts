import { DEFAULT_NAMING, type MovieNaming } from "../../movies/naming.ts";

/** Warcraft III keeps its movies and captions as a user's own Game does. */
export const WARCRAFT_MOVIES: MovieNaming = {
  ...DEFAULT_NAMING,
  knownNames: [
    "TutorialIn",
    "TutorialOp",
    "HumanOp",
    "HumanEd",
    "UndeadEd",
    "OrcEd",
    "NightElfEd",
    "IntroX",
    "OutroX",
  ],
};
