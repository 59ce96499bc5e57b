// Every sound is made from notes when it is first heard, so the demo needs no files and no FFmpeg.
import { type Note, synthesise } from "../game_api.ts";

/** The pitch that is so many semitones above the A below middle C. */
export const pitch = (semitones: number): number => 220 * 2 ** (semitones / 12);

// Chords, in those semitones.
const A_MINOR = [0, 3, 7];
const F_MAJOR = [-4, 0, 3];
const C_MAJOR = [-2, 3, 7];
const G_MAJOR = [-2, 2, 5];
const E_MAJOR = [-5, -1, 2];

/** One bar for each chord: the held chord, a bass line, and a melody of the notes of the chord. */
function tune(chords: number[][], stepMs: number, drums: boolean): Int16Array {
  const melody = [0, 1, 2, 3, 4, 3, 2, 1, 0, 2, 3, 5, 4, 3, 2, 1];
  const barMs = melody.length * stepMs;
  const notes = chords.flatMap((chord, bar): Note[] => [
    ...chord.map((tone, index): Note => ({
      wave: "triangle",
      hz: pitch(tone),
      atMs: bar * barMs,
      attackMs: barMs / 3,
      durationMs: 1.5 * barMs,
      gain: 0.11,
      pan: 0.5 * (index - 1),
    })),
    ...melody.flatMap((degree, step) => {
      const atMs = bar * barMs + step * stepMs;
      const hz = pitch(chord[degree % 3] + 12 * (1 + Math.floor(degree / 3)));
      const pan = step % 2 ? 0.5 : -0.5;
      const beat: Note[] = [{ wave: "triangle", hz, atMs, durationMs: 3 * stepMs, gain: 0.1, pan }];
      if (step % 4 === 0) {
        const bass = pitch(chord[0] - 12);
        beat.push({ wave: "triangle", hz: bass, atMs, durationMs: 5 * stepMs, gain: 0.26 });
      }
      if (drums && step % 2 === 0) beat.push({ ...step % 4 ? CYMBAL : KICK, atMs });
      return beat;
    }),
  ]);
  return synthesise(notes, { loopMs: chords.length * barMs });
}

const KICK: Note = { wave: "sine", hz: 130, toHz: 40, durationMs: 200, gain: 0.3 };
const CYMBAL: Note = { wave: "noise", hz: 16_000, durationMs: 70, gain: 0.09 };

/** Every room of a server shares the samples. */
function once(make: () => Int16Array): () => Int16Array {
  let samples: Int16Array | undefined;
  return () => samples ??= make();
}

export const SOUNDS: Record<string, () => Int16Array> = {
  drift: once(() => tune([A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR], 200, false)),
  pursuit: once(() => tune([A_MINOR, A_MINOR, F_MAJOR, E_MAJOR], 125, true)),
  fanfare: once(() =>
    synthesise([3, 7, 10, 15, 19].map((tone, index) => ({
      wave: "triangle",
      hz: pitch(tone),
      atMs: 140 * index,
      durationMs: 2400,
      gain: 0.2,
    })))
  ),
  laser: once(() =>
    synthesise([
      { wave: "saw", hz: 1900, toHz: 240, durationMs: 190, gain: 0.25, pan: -0.6 },
      { wave: "square", hz: 1500, toHz: 200, durationMs: 190, gain: 0.18, pan: 0.6 },
    ])
  ),
  blast: once(() =>
    synthesise([
      { wave: "noise", hz: 3000, toHz: 120, durationMs: 900, gain: 0.5 },
      { wave: "sine", hz: 110, toHz: 30, durationMs: 700, gain: 0.45 },
    ])
  ),
  radio: once(() =>
    synthesise([
      { wave: "noise", hz: 6000, durationMs: 160, gain: 0.1 },
      { wave: "sine", hz: 1250, atMs: 60, durationMs: 130, gain: 0.25 },
      { wave: "sine", hz: 1660, atMs: 160, durationMs: 200, gain: 0.25 },
    ])
  ),
};
