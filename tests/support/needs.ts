// A bare `deno test` has no permissions, and a user's machine may lack a tool. A test says what it
// needs, and is ignored without it; in CI, a missing permission or tool fails the test instead.
import { delimiter, join } from "node:path";

const PERMISSIONS = ["read", "write", "env", "run", "ffi", "net", "sys"] as const;
const permitted = PERMISSIONS.every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);
const env = (name: string) => permitted ? Deno.env.get(name) : undefined;

/** The folder of real game files, or "" where there is none. */
export const corpus = env("INTERMISSION_CORPUS") ?? "";

/** How many cases a mutation test tries. */
export const mutationCases = Number(env("INTERMISSION_MUTATIONS") ?? 300);

/** The programs that tests use. `run` installs them. */
export const PROGRAMS = [
  "ffmpeg",
  "chromium",
  "firefox-esr",
  "WebKitWebDriver",
  "Xvfb",
  "pulseaudio",
  "smpq",
  "msgfmt",
  "nginx",
  "openssl",
  "git",
  "npm",
  "ps",
  "script",
] as const;

/** A program, real files, or Linux's /proc and /dev. */
export type Need = typeof PROGRAMS[number] | "corpus" | "proc";

/** Where a program is on the PATH. */
export function which(program: string): string | undefined {
  const file = Deno.build.os === "windows" ? `${program}.exe` : program;
  const folders = [...(env("PATH") ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, file)).find(isFile);
}

function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

/** Chromium, or else Chrome or Edge, which are built on it. */
export function findChromium(): string | undefined {
  const programs = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    `${env("ProgramFiles")}/Google/Chrome/Application/chrome.exe`,
    `${env("ProgramFiles(x86)")}/Microsoft/Edge/Application/msedge.exe`,
  ];
  return programs.map(which).find(Boolean) ?? installed.find(isFile);
}

/** A test that uses the system: it needs every permission, and perhaps programs or real files. */
export function systemTest(
  name: string,
  needs: Need[],
  fn: (context: Deno.TestContext) => void | Promise<void>,
) {
  const tools = needs.filter((need) => need !== "corpus" && need !== "proc");
  const elsewhere = (needs.includes("corpus") && !corpus) ||
    (needs.includes("proc") && Deno.build.os !== "linux");
  const has = (tool: string) => tool === "chromium" ? findChromium() : which(tool);
  const missing = permitted ? tools.filter((tool) => !has(tool)) : ["permissions"];
  if (missing.length > 0 && env("CI")) {
    Deno.test(name, () => Promise.reject(new Error(`CI must run this test, but lacks ${missing}`)));
  } else {
    Deno.test(name, { ignore: missing.length > 0 || elsewhere }, fn);
  }
}
