// The example in headless Chromium, which CHROMIUM names.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const env = { ...process.env, PORT: "0", TURNSTORE_STORE: ":memory:" };
const server = spawn(process.execPath, [`${import.meta.dirname}/server.mjs`], { env, stdio: ["ignore", "pipe", 2] });
after(() => server.kill());
const address = String(await once(server.stdout, "data")).trim();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

async function visit(chat) {
  const page = await browser.newPage();
  await page.goto(`${address}/?chat=${chat}`);
  const click = (name) => page.getByRole("button", { name }).last().click();
  const sees = (text) => page.getByText(text).last().waitFor();
  const idle = () => page.getByRole("button", { name: "Send" }).waitFor();
  const texts = () => page.locator("article p").allTextContents();
  const send = (text) =>
    page
      .getByLabel("Message")
      .fill(text)
      .then(() => click("Send"));
  return { page, click, sees, idle, texts, send };
}

test("an answer goes on after a reload, and a stop keeps its text", async () => {
  const { page, click, sees, idle, texts, send } = await visit("story");
  await send("A story");
  await sees("3 sheep.");
  await page.reload();
  await sees("3 sheep.");
  const count = (await texts())[1].split(".").length;
  await sees(`${count + 5} sheep.`);
  await click("Stop");
  await idle();
  const seen = await texts();
  const numbers = seen[1].match(/\d+/g).map(Number);
  assert.deepEqual(
    numbers,
    Array.from(numbers.keys(), (index) => index + 1),
  );
  await page.reload();
  await sees("3 sheep.");
  assert.deepEqual(await texts(), seen);
});

test("an edit and a regeneration are versions to flip between", async () => {
  const { page, click, sees, idle, texts, send } = await visit("versions");
  await send("France?");
  await sees(/to: France\?/);
  const first = await texts();
  await click("Regenerate");
  await sees("2 / 2");
  await idle();
  const second = await texts();
  assert.notDeepEqual(second, first);
  await click("Previous");
  await sees("1 / 2");
  assert.deepEqual(await texts(), first);

  page.once("dialog", (dialog) => dialog.accept("Peru?"));
  await click("Edit");
  await sees(/to: Peru\?/);
  await page.locator(".user").getByText("2 / 2").waitFor();
  await page.locator(".user").getByRole("button", { name: "Previous" }).click();
  await sees(/to: France\?/);
  assert.deepEqual(await texts(), first);
});

test("an approval outlives a reload, and a stale tab cannot give it again", async () => {
  const { page, click, sees, idle, send } = await visit("approval");
  await send("Refund it");
  await sees("approval-requested");
  await idle();
  const stale = await visit("approval");
  await stale.sees("approval-requested");
  await page.reload();
  await click("Approve");
  await sees("Order 42 is refunded.");
  await idle();
  await stale.click("Approve");
  await stale.sees(/conflict/);

  await send("Refund another");
  await sees("approval-requested");
  await idle();
  await click("Decline");
  await sees("output-denied");
});
