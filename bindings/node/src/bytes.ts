// The fields of Bedrock's messages that the AWS SDK has as bytes, and JSON as base64.

type Holder = Record<string, unknown>;

/** Whether a path ends at one of those fields. Bytes anywhere else are refused. */
export function isBytesField(path: (string | number)[]): boolean {
  return ["source.bytes", "reasoningContent.redactedContent"].includes(path.slice(-2).join("."));
}

/** A copy of a value in which bytes are base64. */
export function withBase64(value: unknown): unknown {
  // A Buffer has become an object by the time that it is given to a replacer, so this looks at the holder.
  function replace(this: Holder, key: string, replaced: unknown): unknown {
    const given = this[key];
    return given instanceof Uint8Array ? Buffer.from(given).toString("base64") : replaced;
  }
  return JSON.parse(JSON.stringify(value, replace));
}

/** A copy of a request in which the base64 at these JSON pointers is decoded. With none, the copy is shallow. */
export function withBytes(request: Holder, pointers: string[] = []): Holder {
  const copy = pointers.length > 0 ? structuredClone(request) : { ...request };
  for (const pointer of pointers) {
    const path = pointer.split("/").slice(1);
    const last = path.pop() ?? "";
    const holder = path.reduce((inner, step) => inner[step] as Holder, copy);
    holder[last] = new Uint8Array(Buffer.from(holder[last] as string, "base64"));
  }
  return copy;
}
