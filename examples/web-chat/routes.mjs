// The whole backend of the chat. A real one also checks that the chat's id belongs to the user.

import { isStepCount, streamText } from "ai";
import { Hono } from "hono";
import { open } from "turnstore";
import { respond, resumeStream } from "turnstore/ai-sdk";
import { model, toolApproval, tools } from "./agent.mjs";

const store = await open(process.env.TURNSTORE_STORE ?? "web-chat.db");
const chat = ({ req }) => store.conversation(req.param("id"));

export const routes = new Hono()
  .post("/:id", async (c) =>
    respond(chat(c), await c.req.json(), { model, tools, budget: 32_000 }, (prompt) =>
      streamText({ ...prompt, model, tools, toolApproval, stopWhen: isStepCount(5) }),
    ),
  )
  .get("/:id", async (c) => c.json(await chat(c).entries()))
  .get("/:id/stream", (c) => resumeStream(chat(c)))
  .post("/:id/stop", async (c) => c.json({ stopped: await chat(c).cancel() }))
  .post("/:id/switch", async (c) => {
    const { entry, version } = await c.req.json();
    const versions = await chat(c).versions(entry);
    return c.json(await chat(c).switch(versions[version - 1].id));
  });
