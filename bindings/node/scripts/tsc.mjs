import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Compiles the package's TypeScript. It needs no shell, which Windows would need for `tsc.cmd`. */
export function tsc(...args) {
  const program = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  const project = fileURLToPath(new URL("..", import.meta.url));
  execFileSync(process.execPath, [program, "--project", project, ...args], { stdio: "inherit" });
}
