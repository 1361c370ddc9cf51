import {
  inert,
  inertJson
} from "./chunk-RMVHISNC.js";
import {
  require_node_stream
} from "./chunk-4EDUXHXK.js";
import {
  hasCode,
  remedyFor,
  writeAll
} from "./chunk-QM5UJDQX.js";
import {
  require_node_fs
} from "./chunk-K25LSUAN.js";
import {
  callCore,
  core_exports
} from "./chunk-4SZ4DRAX.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/dollars.ts
function parseDollars(name, typed) {
  return typed === void 0 ? void 0 : callCore(() => core_exports.parseDollars(name, typed));
}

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

// node_modules/fast-string-truncated-width/dist/utils.js
var getCodePointsLength = /* @__PURE__ */ (() => {
  const SURROGATE_PAIR_RE = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
  return (input) => {
    let surrogatePairsNr = 0;
    SURROGATE_PAIR_RE.lastIndex = 0;
    while (SURROGATE_PAIR_RE.test(input)) {
      surrogatePairsNr += 1;
    }
    return input.length - surrogatePairsNr;
  };
})();
var isFullWidth = (x) => {
  return x === 12288 || x >= 65281 && x <= 65376 || x >= 65504 && x <= 65510;
};
var isWideNotCJKTNotEmoji = (x) => {
  return x === 8987 || x === 9001 || x >= 12272 && x <= 12287 || x >= 12289 && x <= 12350 || x >= 12441 && x <= 12543 || x >= 12549 && x <= 12591 || x >= 12593 && x <= 12686 || x >= 12688 && x <= 12771 || x >= 12783 && x <= 12830 || x >= 12832 && x <= 12871 || x >= 12880 && x <= 19903 || x >= 65040 && x <= 65049 || x >= 65072 && x <= 65106 || x >= 65108 && x <= 65126 || x >= 65128 && x <= 65131 || x >= 127488 && x <= 127490 || x >= 127504 && x <= 127547 || x >= 127552 && x <= 127560 || x >= 131072 && x <= 196605 || x >= 196608 && x <= 262141;
};

// node_modules/fast-string-truncated-width/dist/index.js
var ANSI_RE = /[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;
var CONTROL_RE = /[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;
var CJKT_WIDE_RE = /(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;
var TAB_RE = /\t{1,1000}/y;
var EMOJI_RE = new RegExp("[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*", "yu");
var LATIN_RE = /(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y;
var MODIFIER_RE = new RegExp("\\p{M}+", "gu");
var NO_TRUNCATION = { limit: Infinity, ellipsis: "" };
var getStringTruncatedWidth = (input, truncationOptions = {}, widthOptions = {}) => {
  const LIMIT = truncationOptions.limit ?? Infinity;
  const ELLIPSIS = truncationOptions.ellipsis ?? "";
  const ELLIPSIS_WIDTH = truncationOptions?.ellipsisWidth ?? (ELLIPSIS ? getStringTruncatedWidth(ELLIPSIS, NO_TRUNCATION, widthOptions).width : 0);
  const ANSI_WIDTH = 0;
  const CONTROL_WIDTH = widthOptions.controlWidth ?? 0;
  const TAB_WIDTH = widthOptions.tabWidth ?? 8;
  const EMOJI_WIDTH = widthOptions.emojiWidth ?? 2;
  const FULL_WIDTH_WIDTH = 2;
  const REGULAR_WIDTH = widthOptions.regularWidth ?? 1;
  const WIDE_WIDTH = widthOptions.wideWidth ?? FULL_WIDTH_WIDTH;
  const PARSE_BLOCKS = [
    [LATIN_RE, REGULAR_WIDTH],
    [ANSI_RE, ANSI_WIDTH],
    [CONTROL_RE, CONTROL_WIDTH],
    [TAB_RE, TAB_WIDTH],
    [EMOJI_RE, EMOJI_WIDTH],
    [CJKT_WIDE_RE, WIDE_WIDTH]
  ];
  let indexPrev = 0;
  let index = 0;
  let length = input.length;
  let lengthExtra = 0;
  let truncationEnabled = false;
  let truncationIndex = length;
  let truncationLimit = Math.max(0, LIMIT - ELLIPSIS_WIDTH);
  let unmatchedStart = 0;
  let unmatchedEnd = 0;
  let width = 0;
  let widthExtra = 0;
  outer: while (true) {
    if (unmatchedEnd > unmatchedStart || index >= length && index > indexPrev) {
      const unmatched = input.slice(unmatchedStart, unmatchedEnd) || input.slice(indexPrev, index);
      lengthExtra = 0;
      for (const char of unmatched.replaceAll(MODIFIER_RE, "")) {
        const codePoint = char.codePointAt(0) || 0;
        if (isFullWidth(codePoint)) {
          widthExtra = FULL_WIDTH_WIDTH;
        } else if (isWideNotCJKTNotEmoji(codePoint)) {
          widthExtra = WIDE_WIDTH;
        } else {
          widthExtra = REGULAR_WIDTH;
        }
        if (width + widthExtra > truncationLimit) {
          truncationIndex = Math.min(truncationIndex, Math.max(unmatchedStart, indexPrev) + lengthExtra);
        }
        if (width + widthExtra > LIMIT) {
          truncationEnabled = true;
          break outer;
        }
        lengthExtra += char.length;
        width += widthExtra;
      }
      unmatchedStart = unmatchedEnd = 0;
    }
    if (index >= length) {
      break outer;
    }
    for (let i = 0, l = PARSE_BLOCKS.length; i < l; i++) {
      const [BLOCK_RE, BLOCK_WIDTH] = PARSE_BLOCKS[i];
      BLOCK_RE.lastIndex = index;
      if (BLOCK_RE.test(input)) {
        lengthExtra = BLOCK_RE === CJKT_WIDE_RE ? getCodePointsLength(input.slice(index, BLOCK_RE.lastIndex)) : BLOCK_RE === EMOJI_RE ? 1 : BLOCK_RE.lastIndex - index;
        widthExtra = lengthExtra * BLOCK_WIDTH;
        if (width + widthExtra > truncationLimit) {
          truncationIndex = Math.min(truncationIndex, index + Math.floor((truncationLimit - width) / BLOCK_WIDTH));
        }
        if (width + widthExtra > LIMIT) {
          truncationEnabled = true;
          break outer;
        }
        width += widthExtra;
        unmatchedStart = indexPrev;
        unmatchedEnd = index;
        index = indexPrev = BLOCK_RE.lastIndex;
        continue outer;
      }
    }
    index += 1;
  }
  return {
    width: truncationEnabled ? truncationLimit : width,
    index: truncationEnabled ? truncationIndex : length,
    truncated: truncationEnabled,
    ellipsed: truncationEnabled && LIMIT >= ELLIPSIS_WIDTH
  };
};
var dist_default = getStringTruncatedWidth;

// node_modules/fast-string-width/dist/index.js
var NO_TRUNCATION2 = {
  limit: Infinity,
  ellipsis: "",
  ellipsisWidth: 0
};
var fastStringWidth = (input, options = {}) => {
  return dist_default(input, NO_TRUNCATION2, options).width;
};
var dist_default2 = fastStringWidth;

// js/cli/text.ts
var STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] };
var PLAIN = /^[ -~–…]*$/;
function widthOf(text) {
  return PLAIN.test(text) ? text.length : dist_default2(text);
}
function truncate(text, width, cut = "middle") {
  if (widthOf(text) <= width) return text;
  const take = (characters2, room) => {
    let used = 0;
    return characters2.slice(0, room).filter((character) => {
      used += widthOf(character);
      return used <= room;
    });
  };
  const characters = [...text];
  const tail = take(characters.toReversed(), cut === "end" ? 0 : Math.floor((width - 1) / 2)).reverse();
  return `${take(characters, width - 1 - widthOf(tail.join(""))).join("")}\u2026${tail.join("")}`;
}
function terminalWidth() {
  return process.stdout.isTTY && process.stdout.columns || 80;
}
function wrap(text, indent = "", hanging = indent) {
  const lines = [];
  for (const word of text.split(" ")) {
    const line = lines.at(-1);
    if (line !== void 0 && widthOf(`${line} ${word}`) <= terminalWidth()) lines[lines.length - 1] += ` ${word}`;
    else lines.push((line === void 0 ? indent : hanging) + word);
  }
  return lines.join("\n");
}
function styled(style, text, stream2 = process.stdout) {
  const [on, off] = STYLES[style];
  return stream2.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\x1B[${on}m${text}\x1B[${off}m` : text;
}

// js/cli/output.ts
var EXIT = { ok: 0, failed: 1, usage: 2, overBudget: 3 };
var MAX_PRINTED_DIAGNOSTICS = 20;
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
function printDiagnostics(diagnostics) {
  for (const { severity, path, message } of diagnostics.slice(0, MAX_PRINTED_DIAGNOSTICS)) {
    printProblem(severity, path === null ? message : `${path}: ${message}`);
  }
  const unprinted = diagnostics.length - MAX_PRINTED_DIAGNOSTICS;
  if (unprinted > 0) printProblem("info", `There are ${unprinted} more. \`devin-ledger doctor\` lists them all.`);
}
function withoutErrorEvents(stream2) {
  return stream2.listeners("error").includes(ignore) ? stream2 : stream2.on("error", ignore);
}
function ignore() {
}

export {
  parseDollars,
  widthOf,
  truncate,
  terminalWidth,
  wrap,
  styled,
  EXIT,
  write,
  writeLines,
  writeJson,
  printNote,
  printProblem,
  printDiagnostics
};
