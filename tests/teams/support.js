import { statSync } from 'node:fs';
import { eventually } from '../runner/support.js';

/** Has the library in this process use the world's folders. */
export function useHome(world) {
  process.env.HOME = world.home;
  for (const name of Object.keys(process.env)) if (/^(XDG_|DEVIN_|CHISEL_)/.test(name)) delete process.env[name];
  return world;
}

/** A file is cached only once its last change is a moment old. */
export function isSettled(path) {
  return eventually(() => Date.now() - statSync(path).ctimeMs > 50);
}
