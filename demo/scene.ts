// What one pilot sees. Nothing is painted here: a scene only names sprites and says where they go.
import {
  fill,
  place,
  type Placement,
  type Point,
  type Scene,
  type ShapeSprite,
  shapeSprite,
  textSprite,
  type Viewport,
} from "../game_api.ts";
import { SKIES, type SkyName } from "./art.ts";
import { type Battle, BLAST_FRAMES } from "./battle.ts";
import type { Ship } from "./ship.ts";
import { add, between, ORIGIN, rotate, SKY } from "./space.ts";
import { BANKS, BLAST_STEPS, BOLT_FRAMES, type Sprites, spritesFor } from "./sprites.ts";

const PLANET_AT = { x: 0.56, y: -0.17 };
const NEBULA_AT = [{ x: -0.5, y: -0.08 }, { x: 1.9, y: 0.7 }, { x: -1.5, y: 1.3 }];
const HUD_COLOR = "#8fe3ff";
const ALARM_COLOR = "#ff6a55";

export function drawScene(
  battle: Battle,
  viewport: Viewport,
  { sky, hud }: { sky: SkyName; hud: boolean },
): Scene {
  const ship = battle.ships.get(viewport.pilot);
  const backdrop = { kind: "color", rgb: SKIES[sky].rgb } as const;
  // A pilot who joins a paused game has no ship until its next frame.
  if (!ship) return { backdrop };
  const view = new View(battle, ship, viewport);
  return {
    backdrop,
    placements: view.space(sky).concat(view.fighters(), view.ownShip()),
    hud: hud ? view.instruments() : [],
  };
}

class View {
  readonly #battle: Battle;
  readonly #ship: Ship;
  readonly #viewport: Viewport;
  readonly #sprites: Sprites;

  constructor(battle: Battle, ship: Ship, viewport: Viewport) {
    this.#battle = battle;
    this.#ship = ship;
    this.#viewport = viewport;
    this.#sprites = spritesFor(viewport);
  }

  space(sky: SkyName): Placement[] {
    const { nebula, planet, stars } = this.#sprites;
    return NEBULA_AT.flatMap((at) => this.#inSky(nebula[sky], at)).concat(
      this.#ship.stars.draw(this.#viewport, this.#ship.look, stars),
      this.#inSky(planet[sky], PLANET_AT),
    );
  }

  fighters(): Placement[] {
    const battle = this.#battle;
    const { enemy, wingman, blast } = this.#sprites;
    const placements = battle.enemies.flatMap(({ at }) => this.#inSky(enemy[battle.kind], at));
    for (const [{ name }, other] of battle.ships) {
      if (other === this.#ship || !battle.isFlying(other)) continue;
      const below = add(this.#bearing(other.aim), { x: 0, y: 0.07 });
      placements.push(...this.#inSky(wingman, other.aim), this.#label(name, below));
    }
    for (const { at, frame } of battle.blasts) {
      const step = Math.floor((battle.frame - frame) / BLAST_FRAMES * BLAST_STEPS);
      placements.push(...this.#inSky(blast[step], at));
    }
    return placements;
  }

  /** The three views differ only here. */
  ownShip(): Placement[] {
    const { pilot, width, height } = this.#viewport;
    const { turn, burning, firedAt } = this.#ship;
    if (!this.#battle.isFlying(this.#ship)) {
      return [fill({ x: 0, y: 0, width, height }, 0x801008, { opacity: 0.35 })];
    }
    const bolts = this.#sprites.bolts[this.#battle.frame - firedAt];
    const placements = this.#battle.frame - firedAt < BOLT_FRAMES
      ? this.#onNose(bolts, { x: 0, y: 0.17 })
      : [];
    if (pilot.view === "chase") {
      const bank = Math.round((turn.x + 1) / 2 * (BANKS - 1));
      const at = { x: -0.05 * turn.x, y: 0.26 - 0.03 * turn.y };
      placements.push(...this.#onNose(this.#sprites.chase[Number(burning)][bank], at));
    } else if (pilot.view === "cockpit") {
      placements.push(place(shapeSprite("cockpit", { width, height }), 0, 0));
    }
    return placements;
  }

  instruments(): Placement[] {
    const { sights, radar, blip, unit } = this.#sprites;
    const { pilot, width, height } = this.#viewport;
    const battle = this.#battle;
    const ship = this.#ship;
    // The panel keeps to the bottom edge, and the radar makes room for the ship in the chase view.
    const panel = { x: 0, y: height / unit / 2 - 0.1 };
    const radarAt = pilot.view === "chase" ? { ...panel, x: width / unit / 2 - 0.14 } : panel;
    const blips = battle.enemies.map(({ at }) => {
      const { x, y } = rotate(between(ship.aim, at), -ship.roll);
      const scale = 0.07 / Math.max(SKY.height / 2, Math.sqrt(x * x + y * y));
      return this.#centred(blip, add(radarAt, { x: x * scale, y: y * scale }));
    });
    const speed = ship.burning ? "BURN" : `${Math.round(ship.throttle * 20) * 5}%`;
    const alarm = !battle.isFlying(ship) ? "SHIP LOST" : ship.threat > 0.4 ? "LOCKED ON: MOVE" : "";
    return [
      ...this.#onNose(sights[Number(battle.inSights(ship) !== undefined)], ORIGIN),
      this.#centred(radar, radarAt),
      ...blips,
      this.#label(`TARGETS ${battle.enemies.length}`, { x: -0.26, y: panel.y }),
      this.#label(`THROTTLE ${speed}`, { x: -0.26, y: panel.y + 0.045 }),
      this.#label(`KILLS ${pilot.kills}`, { x: 0.26, y: panel.y }),
      this.#label(`DEATHS ${pilot.deaths}`, { x: 0.26, y: panel.y + 0.045 }),
      ...alarm ? [this.#label(alarm, { x: 0, y: -0.12 }, ALARM_COLOR)] : [],
    ];
  }

  /** Where a point of the sky is, from the middle of the screen. */
  #bearing(at: Point): Point {
    const { aim, roll } = this.#ship;
    return this.#looking(rotate(between(aim, at), -roll));
  }

  #looking({ x, y }: Point): Point {
    return { x: x - this.#ship.look.x, y: y - this.#ship.look.y };
  }

  #inSky(sprite: ShapeSprite, at: Point): Placement[] {
    return this.#ifVisible(sprite, this.#bearing(at));
  }

  /** For what is fixed to the ship's nose. */
  #onNose(sprite: ShapeSprite, at: Point): Placement[] {
    return this.#ifVisible(sprite, this.#looking(at));
  }

  #ifVisible(sprite: ShapeSprite, at: Point): Placement[] {
    const { width, height } = this.#viewport;
    const { unit } = this.#sprites;
    const visible = 2 * Math.abs(at.x) * unit < width + sprite.width &&
      2 * Math.abs(at.y) * unit < height + sprite.height;
    return visible ? [this.#centred(sprite, at)] : [];
  }

  #centred(sprite: ShapeSprite, at: Point): Placement {
    const { x, y } = this.#pixel(at);
    return place(sprite, x - sprite.width / 2, y - sprite.height / 2);
  }

  #label(text: string, at: Point, color = HUD_COLOR): Placement {
    const { font } = this.#sprites;
    const { x, y } = this.#pixel(at);
    const { width } = this.#viewport.measureText(text, font);
    return place(textSprite(text, { font, color, shadowPx: 1 }), x - width / 2, y);
  }

  #pixel({ x, y }: Point): Point {
    const { width, height } = this.#viewport;
    return { x: width / 2 + x * this.#sprites.unit, y: height / 2 + y * this.#sprites.unit };
  }
}
