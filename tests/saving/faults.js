// Is loaded with --import. It records each step of writing a file, and brings a fault about at one of them.
// SAVING_FAULT is { trace, step, at, fault }: the fault strikes at the `at`-th `step`, counted from 1.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const { trace, step: faultyStep = 'write', at, fault } = JSON.parse(process.env.SAVING_FAULT);
const real = { ...fs };
const traceFile = real.openSync(trace, 'a');
/** By descriptor. */
const paths = new Map(real.fstatSync(1).isFile() ? [[1, 'stdout']] : []);
let [count, fullPath] = [0, undefined];

/** Says whether the fault strikes here. */
function reach(step, path, to) {
  const isStruck = step === faultyStep && ++count === at;
  real.writeSync(traceFile, `${JSON.stringify({ step, path, to, isStruck })}\n`);
  return isStruck;
}

/** Any fault but these signals is the code of an error. */
function strike() {
  if (fault.startsWith('SIG')) process.kill(process.pid, fault);
  else throw Object.assign(new Error(`${fault}: injected`), { code: fault });
}

const patches = {
  openSync(path, flags, mode) {
    if (flags === 'wx' && reach('create', path)) strike();
    const descriptor = real.openSync(path, flags, mode);
    paths.set(descriptor, String(path));
    return descriptor;
  },

  closeSync(descriptor) {
    if (paths.get(descriptor) === fullPath) fullPath = undefined;
    paths.delete(descriptor);
    real.closeSync(descriptor);
  },

  /** A struck write takes half of its bytes. With ENOSPC it is the next one that fails, as on a real disk. */
  writeSync(descriptor, ...args) {
    const path = paths.get(descriptor);
    if (path === undefined) return real.writeSync(descriptor, ...args);
    if (path === fullPath) strike();
    if (!reach('write', path)) return real.writeSync(descriptor, ...args);
    const [data, offset = 0, length = data.length - offset] = args;
    const bytes = typeof data === 'string' ? Buffer.from(data) : data.subarray(offset, offset + length);
    const written = real.writeSync(descriptor, bytes.subarray(0, Math.ceil(bytes.length / 2)));
    if (fault === 'ENOSPC') fullPath = path;
    else if (fault !== 'short') strike();
    return written;
  },

  fsyncSync(descriptor) {
    if (reach('sync', paths.get(descriptor))) strike();
    real.fsyncSync(descriptor);
  },

  renameSync(from, to) {
    if (reach('rename', from, to)) strike();
    real.renameSync(from, to);
  },
};

if (isMainThread) Object.assign(fs, patches);
syncBuiltinESMExports();
