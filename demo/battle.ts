import { type GameImports, type Pilot, type Point, TICKS_PER_SECOND } from "../game_api.ts";
import { Ship } from "./ship.ts";
import { add, distance } from "./space.ts";

export const BLAST_FRAMES = 18;
const RELOAD_FRAMES = 7;
const RESPAWN_FRAMES = 2 * TICKS_PER_SECOND;
const LOCK_FRAMES = 3 * TICKS_PER_SECOND;
const HIT_RADIUS = 0.07;
const RAIDER_RANGE = 0.3;

/** Drones only fly about. Raiders also shoot back. */
export interface Enemies {
  readonly kind: "drone" | "raider";
  readonly count: number;
}

interface Enemy {
  /** The middle of the figure of eight that it flies. */
  readonly home: Point;
  readonly phase: number;
  at: Point;
}

/** The ships, the enemies and who has hit whom. */
export class Battle {
  readonly kind: Enemies["kind"];
  readonly ships = new Map<Pilot, Ship>();
  enemies: Enemy[];
  blasts: { readonly at: Point; readonly frame: number }[] = [];
  frame = 0;
  readonly #imports: GameImports;

  constructor(imports: GameImports, { kind, count }: Enemies) {
    this.#imports = imports;
    this.kind = kind;
    // The first is straight ahead, and the others are on a spiral around it.
    this.enemies = Array.from({ length: count }, (_, index) => {
      const reach = 0.3 * Math.sqrt(index);
      const home = { x: 1.5 * reach * Math.cos(2.4 * index), y: -reach * Math.sin(2.4 * index) };
      return { home, at: home, phase: 2 * Math.PI * imports.random() };
    });
    this.#assignShips();
  }

  step(): void {
    this.frame++;
    this.#assignShips();
    this.blasts = this.blasts.filter(({ frame }) => this.frame - frame < BLAST_FRAMES);
    for (const enemy of this.enemies) {
      const angle = enemy.phase + this.frame * (this.kind === "raider" ? 0.035 : 0.015);
      enemy.at = add(enemy.home, { x: 0.14 * Math.sin(angle), y: 0.04 * Math.sin(2 * angle) });
    }
    for (const [pilot, ship] of this.ships) {
      if (!this.isFlying(ship)) continue;
      ship.fly(pilot.controls);
      const loaded = this.frame - ship.firedAt >= RELOAD_FRAMES;
      if (loaded && pilot.controls.held("FIRE LASERS")) this.#fire(pilot, ship);
      if (this.kind === "raider") this.#threaten(pilot, ship);
    }
  }

  isFlying(ship: Ship): boolean {
    return this.frame - ship.lostAt >= RESPAWN_FRAMES;
  }

  /** The enemy that a shot would hit. */
  inSights(ship: Ship): Enemy | undefined {
    return this.enemies.find(({ at }) => distance(ship.aim, at) < HIT_RADIUS);
  }

  /**
   * Gives each new pilot a ship, further out to the side, and removes the ships of those who left.
   */
  #assignShips(): void {
    const pilots = this.#imports.pilots();
    for (const pilot of this.ships.keys()) if (!pilots.includes(pilot)) this.ships.delete(pilot);
    pilots.forEach((pilot, index) => {
      if (this.ships.has(pilot)) return;
      const rank = Math.ceil(index / 2);
      this.ships.set(pilot, new Ship({ x: 0.24 * (index % 2 ? rank : -rank), y: 0.04 * rank }));
    });
  }

  #fire(pilot: Pilot, ship: Ship): void {
    ship.firedAt = this.frame;
    this.#imports.sound("laser", 90);
    const enemy = this.inSights(ship);
    const rival = [...this.ships].find(([, other]) =>
      other !== ship && this.isFlying(other) && distance(ship.aim, other.aim) < HIT_RADIUS
    );
    if (enemy) {
      this.enemies = this.enemies.filter((other) => other !== enemy);
      this.#explode(enemy.at);
    } else if (rival) {
      this.#shootDown(...rival);
    } else {
      return;
    }
    pilot.kills++;
    this.#imports.trace("kill", { player: pilot.name, left: this.enemies.length });
  }

  /**
   * Raiders lock on to a ship that stays near them, but only once it has fired since its launch.
   */
  #threaten(pilot: Pilot, ship: Ship): void {
    const hunted = ship.firedAt > ship.lostAt && !ship.burning &&
      this.enemies.some(({ at }) => distance(ship.aim, at) < RAIDER_RANGE);
    ship.threat = Math.max(0, ship.threat + (hunted ? 1 : -2) / LOCK_FRAMES);
    if (ship.threat >= 1) this.#shootDown(pilot, ship);
  }

  #shootDown(pilot: Pilot, ship: Ship): void {
    pilot.deaths++;
    ship.lostAt = this.frame;
    ship.threat = 0;
    this.#explode(ship.aim);
    this.#imports.trace("death", { player: pilot.name });
  }

  #explode(at: Point): void {
    this.blasts.push({ at, frame: this.frame });
    this.#imports.sound("blast");
  }
}
