import assert from "node:assert/strict";
import { join } from "node:path";
import { projectRoot } from "../../support/cli.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest, which } from "../../support/needs.ts";
import { freePort, healthOf, spawnServer } from "../../support/server.ts";

const ROOMS = 32;

systemTest("the manual's nginx keeps each room on one of two servers, over TLS", [
  "nginx",
  "openssl",
], async () => {
  using folder = tempFolder();
  const args = ["serve", "--multiplayer", "--mission", "blank", "--token", "secret"];
  await using one = await spawnServer(args);
  await using two = await spawnServer(args);
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test " +
    "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout privkey.pem -out fullchain.pem";
  await new Deno.Command("openssl", { args: certify.split(" "), cwd: folder.root }).output();

  const port = freePort();
  const site = Deno.readTextFileSync(join(projectRoot, "docs/nginx.conf"))
    .replace("127.0.0.1:8001", new URL(one.link).host)
    .replace("127.0.0.1:8002", new URL(two.link).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/games/", "");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) =>
    `${use}_temp_path ${use};`
  );
  folder.write(
    "nginx.conf",
    `daemon off; master_process off; pid pid; events {} http { ${scratch.join(" ")}\n${site} }`,
  );
  await using _nginx = new Deno.Command(which("nginx")!, {
    args: ["-p", folder.root, "-c", "nginx.conf", "-e", "stderr"],
  }).spawn();

  await using viewers = new AsyncDisposableStack();
  const origin = `https://127.0.0.1:${port}`;
  const options = { ca: folder.read("fullchain.pem"), headers: { origin } };
  const guests = new URL(
    /Guests: +(\S+)/.exec(
      await until(() => one.said.stdout.includes("Guests") && one.said.stdout),
    )![1],
  );
  await until(() => folder.list().includes("pid"));
  for (let number = 0; number < ROOMS; number++) {
    const room = `room ${number}`;
    const host = viewers.use(
      await connect(`${origin}/?token=secret`, { ...options, room, name: "Ann" }),
    );
    const guest = viewers.use(
      await connect(`${origin}/${guests.search}`, { ...options, room, name: "Ann" }),
    );
    assert.equal(host.heard("welcome").length, 1);
    assert.match(guest.heard("farewell")[0].text, /already called Ann/, "so they have met");
  }
  const rooms = await Promise.all([one, two].map(async ({ link }) => (await healthOf(link)).rooms));
  assert.equal(rooms[0] + rooms[1], ROOMS);
  assert(rooms.every((count) => count > 0));
});
