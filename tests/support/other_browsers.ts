// Firefox and WebKit, behind one small interface. Neither starts sound without a sound server, so
// each gets a private PulseAudio with a null sink.
import { existsSync } from "node:fs";
import { until } from "./client.ts";
import { type Need, which } from "./needs.ts";
import { freePort } from "./server.ts";

export interface Tab extends AsyncDisposable {
  /** Evaluates an expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  press(key: "Escape"): Promise<void>;
  click(x: number, y: number): Promise<void>;
}

export const OTHER_BROWSERS: Record<string, { needs: Need[]; open(url: string): Promise<Tab> }> = {
  Firefox: { needs: ["firefox-esr", "pulseaudio"], open: openFirefox },
  WebKit: { needs: ["WebKitWebDriver", "Xvfb", "pulseaudio"], open: openWebKit },
};

type Env = Record<string, string>;

function start(parts: AsyncDisposableStack, program: string, args: string[], env: Env) {
  const options = { args, env, stdin: "null", stdout: "null", stderr: "null" } as const;
  parts.use(new Deno.Command(which(program)!, options).spawn());
}

/** Returns the environment of a browser that has its own home folder and sound server. */
async function startSound(parts: AsyncDisposableStack): Promise<Env> {
  const home = Deno.makeTempDirSync();
  parts.defer(() => Deno.remove(home, { recursive: true }));
  const socket = `${home}/sound`;
  const env = { HOME: home, XDG_RUNTIME_DIR: home, PULSE_SERVER: `unix:${socket}` };
  start(parts, "pulseaudio", [
    "-n",
    "--exit-idle-time=-1",
    "--load=module-null-sink norewinds=1",
    `--load=module-native-protocol-unix socket=${socket}`,
  ], env);
  await until(() => existsSync(socket));
  return env;
}

async function openFirefox(url: string): Promise<Tab> {
  await using parts = new AsyncDisposableStack();
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: which("firefox-esr"),
    env: { ...Deno.env.toObject(), ...await startSound(parts) },
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  parts.defer(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  const running = parts.move();
  return {
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** WebDriver names keys by characters of the private use area. */
const WEBDRIVER_KEYS = { Escape: "\uE00C" };

async function openWebKit(url: string): Promise<Tab> {
  await using parts = new AsyncDisposableStack();
  const env = { ...await startSound(parts), DISPLAY: await startDisplay(parts) };
  const port = freePort();
  start(parts, "WebKitWebDriver", [`--port=${port}`], {
    ...env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const call = async (method: string, path: string, body?: unknown) => {
    const init = { method, body: JSON.stringify(body), headers: { connection: "close" } };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, init)).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("GET", "/status").catch(() => false));
  const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  parts.defer(() => call("DELETE", session));
  const act = (type: string, actions: object[]) =>
    call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
  await call("POST", `${session}/url`, { url });
  const running = parts.move();
  return {
    evaluate: (expression) =>
      call("POST", `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    press: (key) =>
      act("key", ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }))),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when ready. */
async function startDisplay(parts: AsyncDisposableStack): Promise<string> {
  const args = ["-displayfd", "1", "-screen", "0", "800x600x24"];
  const server = parts.use(
    new Deno.Command("Xvfb", { args, stdout: "piped", stderr: "null" }).spawn(),
  );
  for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
    return `:${text.trim()}`;
  }
  throw new Error("Xvfb did not start");
}
