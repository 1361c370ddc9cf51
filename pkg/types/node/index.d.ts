export { type AlertOptions, sendAlerts } from './alerts.js';
export { budgetRefusal } from './budget.js';
export type { DevinSession } from './devin-session.js';
export type { Location } from './find.js';
export { type LocalLedger, type ReadOptions, readLedger } from './local-ledger.js';
export { defaultLocations, type System } from './locations.js';
export type { Progress } from './read.js';
export { type WatchEvent, type WatchOptions, watchLedger } from './watch.js';
