// The root's `prepare` script. npm runs it in its clone for `npm install git+URL`, where it builds the package.
// npm also runs it for `npm ci` in a checkout, where it does nothing.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { tsc } from "./tsc.mjs";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const root = path("../../..");
const installingProject = process.env.npm_config_local_prefix ?? root;

if (realpathSync.native(installingProject) !== realpathSync.native(root)) {
  const { status } = spawnSync(process.execPath, [path("build-native.mjs"), "--locked", "--release"], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  tsc();
}
