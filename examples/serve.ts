import { serve } from "intermission";
import game from "./catch.ts";

await using server = await serve({ game, mission: "play", warn: console.warn });
console.log(server.links.host);
await server.quit;
