var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// js/errors.ts
var LedgerError = class extends Error {
  name = "LedgerError";
  /** Stable, for programs. docs/library.md lists the codes. */
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};
function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
function refuseUnknownOptions(options, known) {
  if (typeof options !== "object" || options === null) {
    throw new LedgerError("invalid-option", `Options must be an object, with any of: ${known.join(", ")}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== void 0) {
    throw new LedgerError("invalid-option", `There is no option "${unknown}". The options are: ${known.join(", ")}.`);
  }
}

// js/sources.ts
function toByteSource(content) {
  const bytes = toBytes(content);
  if (bytes) {
    return {
      size: bytes.length,
      read(into, offset) {
        const piece = bytes.subarray(offset, offset + into.length);
        into.set(piece);
        return piece.length;
      }
    };
  }
  const source = content;
  if (typeof source?.read !== "function" || !Number.isSafeInteger(source.size) || Number(source.size) < 0) {
    const forms = "text, a Uint8Array, an ArrayBuffer or { size, read(into, offset) }";
    throw new LedgerError("invalid-argument", `A file's content must be ${forms}.`);
  }
  return { size: Number(source.size), read: (into, offset) => countOf(source.read?.(into, offset), into) };
}
function countOf(returned, into) {
  if (returned instanceof Promise) throw new Error("read(into, offset) must not be asynchronous");
  return typeof returned === "number" ? returned : into.length;
}
function toBytes(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  const isBuffer = Object.prototype.toString.call(content) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(content) : void 0;
}
function toHostDatabase(database) {
  const toSources = (files2) => ({
    main: toByteSource(files2?.main),
    wal: files2?.wal ? toByteSource(files2.wal) : void 0,
    journal: files2?.journal ? toByteSource(files2.journal) : void 0
  });
  if (typeof database?.open === "function") {
    const live = database;
    return { open: () => toSources(live.open()), stamp: () => live.stamp() };
  }
  const files = toSources(database);
  refuseUnknownOptions(database, ["main", "wal", "journal"]);
  return { open: () => files, stamp: () => "" };
}

export {
  __commonJS,
  __export,
  __toESM,
  LedgerError,
  messageOf,
  refuseUnknownOptions,
  toByteSource,
  toHostDatabase
};
