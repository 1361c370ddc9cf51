import {
  LedgerError,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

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
  toByteSource,
  toHostDatabase
};
