// Builds the native module with cargo, and copies it to where the package loads it from.
// Its arguments, such as --release, go to cargo. With --workspace it builds through scripts/build, as the checks do.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";

const root = new URL("..", import.meta.url);
const given = process.argv.slice(2);
const [program, ...rest] = given.includes("--workspace")
  ? ["../../scripts/build"]
  : ["cargo", "build", "-p", "turnstore-node", ...given];
const options = { cwd: root, stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 };
const { error, status, stdout } = spawnSync(program, [...rest, "--message-format=json-render-diagnostics"], options);
if (error) throw new Error("building turnstore needs Rust and a C compiler: see https://rustup.rs", { cause: error });
if (status !== 0) process.exit(status ?? 1);

const messages = stdout.toString().trim().split("\n").map(JSON.parse);
const artifact = messages.findLast((message) => message.target?.name === "turnstore_node" && message.filenames);
const library = artifact.filenames.find((name) => /\.(so|dylib|dll)$/.test(name));

const destination = new URL(`dist/turnstore.${process.platform}-${process.arch}.node`, root);
mkdirSync(new URL("dist", root), { recursive: true });
// Writing over the file would crash a process that has it loaded.
rmSync(destination, { force: true });
copyFileSync(library, destination);
// npm packs nothing from outside the package's folder.
copyFileSync(new URL("../../LICENSE", root), new URL("dist/LICENSE", root));
