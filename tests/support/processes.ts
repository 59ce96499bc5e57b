// What a process and all that it started cost, read from Linux's /proc.
const CLOCK_TICK_MS = 10;

function read(path: string): string {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return ""; // It has just exited.
  }
}

/** The fields of `stat` that follow the name: 1 is the parent, 11 to 14 are CPU times. */
function statOf(pid: number): number[] {
  return read(`/proc/${pid}/stat`).replace(/^.*\) /s, "").split(" ").map(Number);
}

/** A process and its descendants. */
export function processTree(root: number): number[] {
  const all = [...Deno.readDirSync("/proc")].map(({ name }) => Number(name)).filter(Boolean);
  const children = Map.groupBy(all, (pid) => statOf(pid)[1]);
  const walk = (pid: number): number[] => [pid, ...(children.get(pid) ?? []).flatMap(walk)];
  return walk(root);
}

const sumOver = (root: number, figure: (pid: number) => number) =>
  processTree(root).reduce((sum, pid) => sum + (figure(pid) || 0), 0);

/** The CPU time used so far, that of children which have exited included. */
export function cpuMs(root: number): number {
  return sumOver(root, (pid) => statOf(pid).slice(11, 15).reduce((a, b) => a + b, 0)) *
    CLOCK_TICK_MS;
}

/** The proportional set size, which counts a shared page once. */
export function memoryMB(root: number): number {
  const pss = (pid: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1]);
  return sumOver(root, pss) / 1024;
}

/** The most memory that a process and its descendants take until `done` settles. */
export async function peakMemoryMB(root: number, done: Promise<unknown>): Promise<number> {
  let peak = 0;
  const timer = setInterval(() => peak = Math.max(peak, memoryMB(root)), 50);
  await done.finally(() => clearInterval(timer));
  return peak;
}

export function isRunning(pid: number): boolean {
  return /\) [^Z]/.test(read(`/proc/${pid}/stat`));
}

/** How many files, pipes and sockets one process has open. */
export function descriptors(pid: number): number {
  return [...Deno.readDirSync(`/proc/${pid}/fd`)].length;
}

/** The ffmpeg processes that a process has started. */
export function decodersOf(root: number): number[] {
  return processTree(root).filter((pid) =>
    read(`/proc/${pid}/comm`) === "ffmpeg\n" && isRunning(pid)
  );
}
