// js/escape.ts
var ACTIVE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
var ACTIVE_BUT_NEWLINE = new RegExp(`${ACTIVE.source}(?<!\\n)`, ACTIVE.flags);
function inert(text) {
  return text.replace(ACTIVE, spell);
}
function inertJson(value, indent) {
  return JSON.stringify(value, null, indent).replace(ACTIVE_BUT_NEWLINE, spell);
}
function markupText(text) {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}
function spell(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export {
  inert,
  inertJson,
  markupText
};
