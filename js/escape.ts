// Keeps a user's text from sending commands to a terminal or a browser, or reordering what stands around it.

/** Control characters, bidirectional marks and line separators. src/report/writer.rs has the same set. */
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const ACTIVE_BUT_NEWLINE = new RegExp(`${ACTIVE.source}(?<!\\n)`, ACTIVE.flags);

/** Spells out those characters, as `\u001b`. */
export function inert(text: string): string {
  return text.replace(ACTIVE, spell);
}

/** `JSON.stringify` leaves some of those characters as they are. Their escapes mean the same. */
export function inertJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(ACTIVE_BUT_NEWLINE, spell);
}

/** Text for HTML or XML, in an element or a quoted attribute. It is ASCII, so no pipe or code page can spoil it. */
export function markupText(text: string): string {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function spell(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
