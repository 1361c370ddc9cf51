// Loaded before the command: a clock that the test can move and, with LOSES_EVENTS, a file system with no events.

import { EventEmitter } from 'node:events';
import fs from 'node:fs';

const RealDate = Date;
const offset = () => Number(fs.readFileSync(process.env.CLOCK_OFFSET_FILE, 'utf8'));

globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }

  static now() {
    return RealDate.now() + offset();
  }
};

if (process.env.LOSES_EVENTS) fs.watch = () => Object.assign(new EventEmitter(), { close() {} });
