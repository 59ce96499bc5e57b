// The main screen's three icons, each 120 by 100.
import { amber, BARREL, type Brush, GLEAM, GUNMETAL, INK, RECESS, STEEL } from "./brush.ts";

/** The glowing disc under each icon. */
function plate(brush: Brush, lit: boolean): void {
  const light = lit ? "#ff9a2a" : "#4f86c6";
  brush.oval(60, 50, 50).fill(
    brush.outward(60, 50, 50, [`${light}70`, `${light}38`, `${light}00`]),
  );
  brush.oval(60, 89, 52, 7.5).fill(brush.down(81, 97, RECESS));
  if (lit) brush.glow(3);
  brush.stroke(amber(lit)[1], 1);
  brush.oval(60, 88.6, 45, 5.4).stroke(`${amber(lit)[1]}50`, 0.6);
}

export function joystick(brush: Brush, lit: boolean): void {
  plate(brush, lit);
  brush.path("M23 79 L97 79 L96 87 Q95 91 89 91 L31 91 Q25 91 24 87 Z")
    .fill(brush.across(23, 97, BARREL)).stroke(INK);
  brush.path(
    "M38 65 L82 65 Q86 65 88 68 L97 78 Q98 82 92 82 L28 82 Q22 82 23 78 L32 68 Q34 65 38 65 Z",
  )
    .fill(brush.down(60, 90, STEEL)).stroke(INK);
  brush.path("M27 81 L93 81").stroke(GLEAM, 0.6);
  brush.box(47, 85.2, 26, 2.4, 1.2).fill(brush.down(85, 88, amber(lit))).stroke(INK, 0.5);
  for (const [x, y] of [[33.5, 76.5], [38.5, 71]]) {
    brush.oval(x, y + 0.8, 3.9, 2.2).fill(INK);
    brush.oval(x, y - 0.2, 3.2, 1.8).fill(brush.down(y - 2, y + 2, amber(lit)));
  }
  brush.path("M80 69 L88 78").stroke(INK, 2.4);
  brush.box(79.5, 68.5, 8, 4.5, 1.4).fill(brush.down(68, 74, STEEL)).stroke(INK, 0.7);

  for (const [y, radius] of [[73, 15], [70, 12], [67, 9], [64.5, 6.5]]) {
    brush.oval(60, y, radius, radius * 0.36)
      .fill(brush.across(60 - radius, 60 + radius, ["#0b0d12", "#4a5262", "#1a1e26", "#07080b"]))
      .stroke(INK, 0.7);
  }
  brush.turned(60, 65, -7, () => grip(brush, lit));
}

/** The stick, seen from its left, with its foot at the origin. */
function grip(brush: Brush, lit: boolean): void {
  brush.box(-2.8, -10, 5.6, 10, 1).fill(brush.across(-3, 5, STEEL)).stroke(INK, 0.7);
  brush.path("M-8 -44 Q-15 -42 -14 -34 Q-11 -38 -6 -37 Z")
    .fill(brush.down(-45, -33, amber(lit))).stroke(INK, 0.8);
  brush.oval(4.5, -58, 3.6, 2.6).fill(brush.down(-61, -55, STEEL)).stroke(INK, 0.7);
  brush.path(
    "M-6 -10 Q-9 -14 -6.5 -17 Q-9.5 -21 -6.5 -24 Q-9.5 -28 -6.5 -31 Q-5 -38 -9 -43 " +
      "Q-15 -46 -14 -52 Q-13 -57 -6 -58 L6 -56.5 Q13 -55 12 -47 Q11 -42 7.5 -38 " +
      "C6 -32 13 -24 9 -10 Z",
  ).fill(brush.across(-14, 14, BARREL)).stroke(INK);
  brush.path("M-11.5 -51 Q-11 -55 -6 -55.6 L5 -54.4 Q9.5 -53 9 -47.5 Q0 -43 -11.5 -51 Z")
    .fill(brush.down(-56, -44, RECESS)).stroke("#ffffff38", 0.5);
  brush.lamp(-4.5, -51.3, 2.5, lit).lamp(4, -50.3, 1.7, lit);
  for (const y of [-31, -24, -17]) {
    brush.path(`M-6 ${y} Q-1 ${y + 2} 3 ${y + 1}`).stroke("#0009", 0.8);
  }
  brush.path("M5 -35 C5 -30 9.5 -24 7 -14").stroke(`${amber(lit)[1]}c0`, 0.9);
  brush.path("M-10 -10.5 Q2 -13.5 15 -10.5 Q17 -7 12 -6.5 L-8 -6.5 Q-12 -7 -10 -10.5 Z")
    .fill(brush.down(-13, -5, GUNMETAL)).stroke(INK, 0.8);
}

export function speaker(brush: Brush, lit: boolean): void {
  plate(brush, lit);
  brush.path("M27 12 L36 6 L36 91 L27 85 Z").fill(brush.down(-20, 91, GUNMETAL)).stroke(INK);
  for (let y = 62; y <= 78; y += 4) brush.path(`M29.5 ${y} L33.5 ${y + 2}`).stroke(INK, 1.2);
  brush.box(35, 6, 50, 85, 3).fill(brush.down(-8, 110, STEEL)).stroke(INK);
  brush.box(38, 9, 44, 79, 2).fill(brush.down(-10, 90, GUNMETAL)).stroke(INK, 0.6);
  brush.path("M37.5 7.4 L82.5 7.4").stroke(GLEAM, 0.7);
  loudspeaker(brush, 25, 10, lit);
  loudspeaker(brush, 58, 19.5, lit);
  for (const x of [42, 78]) brush.screw(x, 13).screw(x, 84);
  brush.box(51, 81.5, 18, 3.2, 1.6).fill(INK).stroke("#ffffff30", 0.5);

  ["ff", "b8", "70"].forEach((alpha, wave) => {
    const [left, half] = [90 + 6 * wave, 9 + 8 * wave];
    brush.path(`M${left} ${48 - half} Q${left + half * 0.62} 48 ${left} ${48 + half}`);
    if (lit) brush.glow(3);
    brush.stroke(`${amber(lit)[lit ? 0 : 1]}${alpha}`, 2.2);
  });
}

/** A loudspeaker's rim, cone and dust cap. */
function loudspeaker(brush: Brush, y: number, radius: number, lit: boolean): void {
  const [top, bottom] = [y - radius, y + radius];
  brush.oval(60, y, radius).fill(brush.down(top, bottom, STEEL)).stroke(INK, 0.8);
  brush.oval(60, y, radius * 0.87).fill(brush.down(top, bottom, ["#333a47", INK]));
  brush.oval(60, y, radius * 0.72).fill(brush.down(top, bottom, [INK, "#232934", "#7d899d"]));
  if (lit) brush.glow(radius / 9);
  brush.stroke(amber(lit)[1], 0.8);
  brush.oval(60, y, radius * 0.52).stroke("#0006", 0.6);
  brush.lamp(60, y, radius * 0.28, lit);
}

export function monitor(brush: Brush, lit: boolean): void {
  plate(brush, lit);
  brush.oval(60, 87.5, 25, 4.4).fill(brush.down(80, 94, STEEL)).stroke(INK);
  brush.path("M50 75 L70 75 L73 86 Q60 89 47 86 Z").fill(brush.across(47, 73, BARREL)).stroke(INK);
  brush.path("M24 10 L31 5 L89 5 L96 10 Z").fill(brush.down(3, 14, GUNMETAL)).stroke(INK);
  brush.box(17, 9, 86, 69, 5).fill(brush.down(-6, 100, STEEL)).stroke(INK);
  brush.path("M21 10.5 L99 10.5").stroke(GLEAM, 0.8);
  brush.box(21.5, 13.5, 77, 55, 4).fill(brush.down(13, 80, [INK, "#2c3340", "#8c97a8"]));
  const tube = "M28 16.5 Q60 14.5 92 16.5 Q95 17 95.5 20 Q97 41 95.5 62 Q95 65 92 65.5 " +
    "Q60 67.5 28 65.5 Q25 65 24.5 62 Q23 41 24.5 20 Q25 17 28 16.5 Z";
  brush.path(tube).inside(() => picture(brush, lit)).path(tube).stroke(INK, 0.9);
  for (const x of [26, 33, 40]) brush.box(x, 71.6, 5, 2.6, 1).fill(INK).stroke("#ffffff40", 0.4);
  brush.lamp(92, 73, 1.7, lit);
}

/** What the monitor shows: the edge of a planet, a gunsight and a reflection. */
function picture(brush: Brush, lit: boolean): void {
  const sky = lit ? ["#3f8fe0", "#153f82", "#081736"] : ["#1b4376", "#0b1d3f", "#040915"];
  brush.fill(brush.outward(62, 44, 46, sky));
  for (let star = 1; star <= 22; star++) {
    const [x, y] = [25 + (star * star * 7) % 71, 17 + (star * star * star) % 37];
    brush.oval(x, y, star % 4 === 0 ? 0.6 : 0.35).fill("#dcecff");
  }
  brush.oval(84, 84, 38).glow(3).fill(brush.outward(66, 48, 36, [...amber(lit), "#1c0a02"]));
  const sight = lit ? "#e6f8ff" : "#58b7ee";
  brush.oval(50, 37, 9).stroke(sight, 0.9);
  brush.path("M50 24 L50 31 M50 43 L50 50 M37 37 L44 37 M56 37 L63 37").stroke(sight, 0.9);
  brush.path("M50 34.5 L52.5 39 L50 38 L47.5 39 Z").fill(amber(lit)[0]);
  brush.path("M23 14 L97 14 L97 24 Q52 25 23 44 Z").fill(brush.down(14, 44, ["#fff4", "#fff0"]));
}
