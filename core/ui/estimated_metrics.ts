// Our estimates of the values in StarLancer's menu that are not published. They are
// kept together so that a measurement of the game can replace them. Lengths are at 640x480.

export const SHAPE_SIZES = {
  "arrow-left": { width: 16, height: 23 },
  "arrow-right": { width: 16, height: 23 },
  "arrow-up": { width: 23, height: 16 },
  "arrow-down": { width: 23, height: 16 },
  "cursor": { width: 16, height: 24 },
  "box-off": { width: 16, height: 16 },
  "box-on": { width: 16, height: 16 },
  "radio-off": { width: 16, height: 16 },
  "radio-on": { width: 16, height: 16 },
  "camera": { width: 38, height: 28 },
  "mission": { width: 38, height: 28 },
  "campaign": { width: 38, height: 28 },
} as const;

/** Small capitals are 9 high, and large ones 13. `baseline` is from the cell's top. */
export const FONTS = {
  /** For the message log, whose lines are closer together than the small font's cell. */
  tiny: { sizePx: 11, cell: 11, baseline: 9 },
  small: { sizePx: 13, cell: 13, baseline: 10 },
  large: { sizePx: 19, cell: 19, baseline: 15 },
} as const;

/** A text that is too long shrinks to no less than this share of its size, and is then cut. */
export const MIN_TEXT_SHARE = 0.7;

/** The opacity of the black layer between the scene and a menu. */
export const DIMMING_OPACITY = 0.68;

/** The band behind the title, and the background of a list. */
export const PANEL = { rgb: 0x05070d, opacity: 0.6 } as const;

/** The strip behind a list's highlighted row. On the controls screen it rises to centre the text. */
export const ROW_GLOW = { rgb: 0xfe851a, opacity: 0.22, controlsLift: 2 } as const;

/** The controls screen's switches: down from the bottom edge, and their labels' offsets. */
export const SWITCHES = { top: -136, pitch: 20, label: { x: 24, y: -6 } } as const;

/** The lower half of the scroll widget, down from its top. */
export const SCROLLER_PITCH = 17;

/** A divider's lines, and how far the first is below its row's top. */
export const DIVIDER_LINES = { top: 6, count: 2 } as const;

/** A pane's frame is this far outside it. */
export const PANE_MARGIN = 2;

/** A held arrow scrolls the controls list by 100 pixels a second. */
export const SCROLL_ROWS_PER_SECOND = 100 / 15;

export const ROWS_PER_WHEEL_NOTCH = 3;

/** The key conflict's buttons, from the screen's centre. */
export const CONFLICT_BUTTONS = { yes: { x: -16, y: 40 }, no: { x: 16, y: 40 } } as const;

/** A held direction repeats after `delayTicks`, and then every `periodTicks`. */
export const KEY_REPEAT = { delayTicks: 12, periodTicks: 2 } as const;

/** How far one press of a direction moves a slider. */
export const SLIDER_STEPS = { volume: 4, gamma: 5 } as const;
