/** The arguments that say most about a tool call, best first. */
const TELLING_NAMES = ['command', 'pattern', 'query', 'url', 'file_path', 'path', 'title', 'task', 'prompt'];

/** Arguments that are no JSON object, as when a reply was cut off, come as one. */
export function namedArguments(json: string): [name: string, value: unknown][] {
  try {
    const parsed = JSON.parse(json);
    return parsed?.constructor === Object ? Object.entries(parsed) : [['arguments', parsed]];
  } catch {
    return [['arguments', json]];
  }
}

export function tellingArgument(json: string): string {
  const values = new Map(namedArguments(json));
  const candidates = [...TELLING_NAMES.map((name) => values.get(name)), ...values.values()];
  return candidates.find((value) => typeof value === 'string') ?? '';
}
