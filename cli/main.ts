/**
 * The `intermission` command.
 *
 * @module
 */
import { VERSION } from "../core/version.ts";

// The version needs none of the program, which takes longer to load than Deno does to start.
if (["--version", "-V"].includes(Deno.args[0])) console.log(VERSION);
else await (await import("./program.ts")).runProgram(Deno.args);
