// A web chat on the AI SDK. In a checkout: npm ci && npm run build -w turnstore && npm start -w turnstore-web-chat

import { serve } from "@hono/node-server";
import { build } from "esbuild";
import { Hono } from "hono";
import { routes } from "./routes.mjs";

const entryPoints = [`${import.meta.dirname}/page.jsx`];
const [script] = (await build({ entryPoints, bundle: true, format: "esm", jsx: "automatic", write: false }))
  .outputFiles;
const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Web chat</title>
<body style="font-family: sans-serif; max-width: 40rem; margin: 2rem auto"><main></main>
<script type="module" src="/page.js"></script>`;

const app = new Hono()
  .route("/api/chat", routes)
  .get("/", (c) => c.html(page))
  .get("/page.js", (c) => c.body(script.text, 200, { "content-type": "text/javascript" }));
const address = { hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) };
serve({ fetch: app.fetch, ...address }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
