import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, isToolUIPart, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const id = new URLSearchParams(location.search).get("chat") ?? "demo";
const api = `/api/chat/${encodeURIComponent(id)}`;
const load = async () => (await fetch(api)).json();
const post = (path, body) => fetch(`${api}/${path}`, { method: "POST", body: JSON.stringify(body) });
const transport = new DefaultChatTransport({ api, prepareReconnectToStreamRequest: () => ({ api: `${api}/stream` }) });

function Button({ children, ...props }) {
  return (
    <button type="button" {...props}>
      {children}
    </button>
  );
}

function Part({ part, decide }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (!isToolUIPart(part)) return null;
  return (
    <p>
      <code>{`${part.type} ${JSON.stringify(part.input)}: ${part.state}`}</code>
      {part.state === "approval-requested" && (
        <>
          <Button onClick={() => decide({ id: part.approval.id, approved: true })}>Approve</Button>
          <Button onClick={() => decide({ id: part.approval.id, approved: false })}>Decline</Button>
        </>
      )}
    </p>
  );
}

function Versions({ entry, onSwitch }) {
  if (!(entry?.versionCount > 1)) return null;
  const move = (by) => post("switch", { entry: entry.id, version: entry.version + by }).then(onSwitch);
  return (
    <>
      <Button disabled={entry.version === 1} onClick={() => move(-1)}>
        Previous
      </Button>
      <span>{` ${entry.version} / ${entry.versionCount} `}</span>
      <Button disabled={entry.version === entry.versionCount} onClick={() => move(1)}>
        Next
      </Button>
    </>
  );
}

function Chat({ stored }) {
  const [entries, setEntries] = useState(stored);
  const chat = useChat({
    id,
    transport,
    // An answer that is still being written comes from the stream.
    messages: stored.filter((entry) => !entry.partial || entry.stopReason).map((entry) => entry.message),
    resume: true,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    onFinish: () => load().then(setEntries),
  });
  const isBusy = chat.status === "submitted" || chat.status === "streaming";

  async function showCurrentPath() {
    const current = await load();
    setEntries(current);
    chat.setMessages(current.map((entry) => entry.message));
  }

  function edit(messageId) {
    const text = prompt("Change it to");
    if (text) chat.sendMessage({ text, messageId });
  }

  return (
    <>
      {chat.messages.map(({ id, role, parts }) => (
        <article key={id} className={role}>
          <h4>{role}</h4>
          {[...parts.entries()].map(([place, part]) => (
            <Part key={place} part={part} decide={chat.addToolApprovalResponse} />
          ))}
          <footer hidden={isBusy}>
            {role === "user" && <Button onClick={() => edit(id)}>Edit</Button>}
            {role === "assistant" && <Button onClick={() => chat.regenerate({ messageId: id })}>Regenerate</Button>}
            <Versions entry={entries.find((entry) => entry.message.id === id)} onSwitch={showCurrentPath} />
          </footer>
        </article>
      ))}
      {chat.error && <p role="alert">{chat.error.message}</p>}
      <form action={(form) => void chat.sendMessage({ text: form.get("text") })}>
        <input name="text" aria-label="Message" placeholder="Try “a story” or “refund it”" required />
        {isBusy ? <Button onClick={() => post("stop")}>Stop</Button> : <Button type="submit">Send</Button>}
      </form>
    </>
  );
}

createRoot(document.querySelector("main")).render(<Chat stored={await load()} />);
