// node_modules/fast-string-truncated-width/dist/index.js
var EMOJI_RE = new RegExp("[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*", "yu");
var MODIFIER_RE = new RegExp("\\p{M}+", "gu");

// js/cli/text.ts
var STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] };
function inert(text) {
  const spell = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, spell);
}
function styled(style, text, stream = process.stdout) {
  const [on, off] = STYLES[style];
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\x1B[${on}m${text}\x1B[${off}m` : text;
}

// js/cli/output.ts
var EXIT = { ok: 0, failed: 1, usage: 2, overBudget: 3 };
var SEVERITY_STYLES = { error: "red", warning: "yellow", info: "dim" };
function write(text) {
  return new Promise((resolve, reject) => {
    withoutErrorEvents(process.stdout).write(text, (error) => {
      const code = error?.code;
      if (error && code !== "EPIPE" && code !== "ERR_STREAM_DESTROYED") reject(error);
      else resolve(!error);
    });
  });
}
function writeLines(lines) {
  return write(`${lines.join("\n")}
`);
}
function writeJson(answer) {
  return write(`${JSON.stringify(answer, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, inert)}
`);
}
function printNote(text) {
  withoutErrorEvents(process.stderr).write(`${text}
`);
}
function printProblem(severity, message) {
  const label = styled(SEVERITY_STYLES[severity], `${severity === "info" ? "note" : severity}:`, process.stderr);
  printNote(`${label} ${inert(message)}`);
}
function withoutErrorEvents(stream) {
  return stream.listeners("error").includes(ignore) ? stream : stream.on("error", ignore);
}
function ignore() {
}

export {
  inert,
  EXIT,
  write,
  writeLines,
  writeJson,
  printNote,
  printProblem
};
