import {
  inert,
  inertJson
} from "./chunk-YQOTA6VR.js";
import {
  hasCode,
  remedyFor,
  require_node_stream,
  writeAll
} from "./chunk-4GZDENXW.js";
import {
  require_node_fs
} from "./chunk-D7B6A3JE.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-D3527JVO.js";

// js/cli/stdout.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);
var DESCRIPTOR = 1;
var stream;
function stdout() {
  stream ??= process.stdout instanceof import_node_stream.Duplex ? process.stdout : new import_node_stream.Writable({ write: writeToFile });
  return stream;
}
function isReaderGone(error) {
  return hasCode(error, "EPIPE", "ERR_STREAM_DESTROYED");
}
function stdoutError(cause) {
  const problem = `The output is cut off: stdout could not be written (${messageOf(cause)})`;
  return new LedgerError("unwritable-file", `${problem}. ${remedyFor(cause, "it")}`, { cause });
}
function writeToFile(bytes, _encoding, done) {
  let failure;
  try {
    writeAll(DESCRIPTOR, bytes);
  } catch (error) {
    failure = error;
  }
  done(failure);
}

// node_modules/fast-string-truncated-width/dist/index.js
var EMOJI_RE = new RegExp("[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*", "yu");
var MODIFIER_RE = new RegExp("\\p{M}+", "gu");

// js/cli/text.ts
var STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] };
function styled(style, text, stream2 = process.stdout) {
  const [on, off] = STYLES[style];
  return stream2.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\x1B[${on}m${text}\x1B[${off}m` : text;
}

// js/cli/output.ts
var EXIT = { ok: 0, failed: 1, usage: 2, overBudget: 3 };
var SEVERITY_STYLES = { error: "red", warning: "yellow", info: "dim" };
function write(text) {
  return new Promise((resolve, reject) => {
    withoutErrorEvents(stdout()).write(text, (error) => {
      if (error && !isReaderGone(error)) reject(stdoutError(error));
      else resolve(!error);
    });
  });
}
function writeLines(lines) {
  return write(`${lines.join("\n")}
`);
}
function writeJson(answer) {
  return write(`${inertJson(answer, 2)}
`);
}
function printNote(text) {
  withoutErrorEvents(process.stderr).write(`${text}
`);
}
function printProblem(severity, message) {
  const label = styled(SEVERITY_STYLES[severity], `${severity === "info" ? "note" : severity}:`, process.stderr);
  printNote(`${label} ${inert(message.replace(new RegExp(`^${severity}:\\s*`, "i"), ""))}`);
}
function withoutErrorEvents(stream2) {
  return stream2.listeners("error").includes(ignore) ? stream2 : stream2.on("error", ignore);
}
function ignore() {
}

export {
  EXIT,
  write,
  writeLines,
  writeJson,
  printNote,
  printProblem
};
