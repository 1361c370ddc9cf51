// `JSON.parse` would round an id of more than 15 digits.
import { parse, stringify } from 'lossless-json';

/** The arguments that say most about a tool call, best first. */
const MAIN_ARGUMENT_NAMES = ['command', 'pattern', 'query', 'url', 'file_path', 'path', 'title', 'task', 'prompt'];

/** A string is given as it is, with line breaks and not `\n`. Any other value is given as JSON. */
export function namedArguments(json: string): [name: string, text: string][] {
  const textOf = (value: unknown) => (typeof value === 'string' ? value : String(stringify(value, null, 2)));
  return entriesOf(json).map(([name, value]) => [name, textOf(value)]);
}

export function mainArgument(json: string): string {
  const values = new Map(entriesOf(json));
  const candidates = [...MAIN_ARGUMENT_NAMES.map((name) => values.get(name)), ...values.values()];
  return candidates.find((value) => typeof value === 'string') ?? '';
}

/** Arguments that are no JSON object, as when a reply was cut off, come as one. */
function entriesOf(json: string): [name: string, value: unknown][] {
  try {
    const parsed = parse(json);
    return parsed?.constructor === Object ? Object.entries(parsed) : [['arguments', parsed]];
  } catch {
    return [['arguments', json]];
  }
}
