// Usage: node lay-out-release.mjs LIBRARY FOLDER
//
// Lays out a release's npm packages in a folder, as napi-rs does: `turnstore` with the JavaScript, and one for this
// platform with the native library. The first depends on those of all platforms, and npm installs the one that fits.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tsc } from "./tsc.mjs";

const PLATFORMS = [
  { name: "linux-x64-gnu", os: ["linux"], cpu: ["x64"], libc: ["glibc"] },
  { name: "linux-arm64-gnu", os: ["linux"], cpu: ["arm64"], libc: ["glibc"] },
  { name: "darwin-x64", os: ["darwin"], cpu: ["x64"] },
  { name: "darwin-arm64", os: ["darwin"], cpu: ["arm64"] },
  { name: "win32-x64-msvc", os: ["win32"], cpu: ["x64"] },
  { name: "win32-arm64-msvc", os: ["win32"], cpu: ["arm64"] },
];

const [library, destination] = process.argv.slice(2);
const source = fileURLToPath(new URL("..", import.meta.url));
const { scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
const { version, license, engines } = manifest;

function startPackage(manifest) {
  const folder = join(destination, manifest.name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(join(source, "../../LICENSE"), join(folder, "LICENSE"));
  return folder;
}

const platform = PLATFORMS.find(({ os, cpu }) => os[0] === process.platform && cpu[0] === process.arch);
if (!platform) throw new Error(`a release has no package for ${process.platform} on ${process.arch}`);
const main = `turnstore.${platform.name}.node`;
const description = `The native module of turnstore for ${platform.name}.`;
const name = `turnstore-${platform.name}`;
copyFileSync(library, join(startPackage({ ...platform, name, version, description, license, engines, main }), main));

// The checkout's own manifest does not name them, since `npm ci` would then need them on a registry.
const optionalDependencies = Object.fromEntries(PLATFORMS.map(({ name }) => [`turnstore-${name}`, version]));
const folder = startPackage({ ...manifest, optionalDependencies });
copyFileSync(join(source, "README.md"), join(folder, "README.md"));
tsc("--outDir", join(folder, "dist"));
