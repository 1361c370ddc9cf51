import {
  LedgerError
} from "./chunk-JVW46F7G.js";

// js/clock.ts
function inSystemZone(options) {
  return { ...checked(options), timezone: options.timezone ?? systemZone() };
}
function withNow(options) {
  return { ...checked(options), now: options.now ?? (/* @__PURE__ */ new Date()).toISOString() };
}
function atThisMoment(options) {
  return withNow(inSystemZone(options));
}
function checked(options) {
  if (typeof options === "object" && options !== null) return options;
  throw new LedgerError("invalid-option", "Options must be an object, such as { by: 'day' }.");
}
function systemZone() {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return !zone || zone === "Etc/Unknown" ? "UTC" : zone;
}

export {
  inSystemZone,
  withNow,
  atThisMoment
};
