// Mistral's SDK reads a request's fields in camelCase and drops the rest, while OpenAI's client sends them as they are.

/** Fields that hold the user's own data. */
const USER_DATA = ["arguments", "parameters"];

/** Gives each field in snake_case a twin in camelCase, which `JSON.stringify` does not see. So both clients work. */
export function addCamelCase(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const twin = key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    if (!(twin in value)) Object.defineProperty(value, twin, { value: inner, writable: true, configurable: true });
    if (!USER_DATA.includes(key)) addCamelCase(inner);
  }
}
