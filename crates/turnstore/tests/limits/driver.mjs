// The Node package behind the line protocol of `interfaces.py`.

import { createInterface } from "node:readline";
import { open, TurnstoreError } from "turnstore";

const store = await open(process.argv[2]);
for await (const line of createInterface({ input: process.stdin })) {
  const [conversation, operation, given, options] = JSON.parse(line);
  const method = operation.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  try {
    const result = await store.conversation(conversation)[method](...given, options);
    console.log(JSON.stringify({ result: result ?? null }));
  } catch (error) {
    if (!(error instanceof TurnstoreError)) throw error;
    console.log(JSON.stringify({ error: { code: error.code, message: error.message } }));
  }
}
await store.close();
