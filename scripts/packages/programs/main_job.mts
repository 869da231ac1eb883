// Stores the messages of a file, and prints their next request.

import { readFileSync } from "node:fs";
import { type Context, open } from "turnstore";

async function main(file: string): Promise<void> {
  await using store = await open("app.db");
  const chat = store.conversation("support-42");
  await chat.append(JSON.parse(readFileSync(file, "utf8")));
  const context: Context = await chat.context("anthropic");
  console.log(JSON.stringify(context.request));
}

main(process.argv[2]);
