import { createDevinProvider } from 'devin-ledger/codeburn';
import { enter } from '../library/support.js';
import { createWorld } from '../support/world.js';

export const CONFIG = '.config/codeburn/config.json';

/** A home folder with a rate of 2.25, and a provider for its Devin folder. */
export function createProviderWorld(t) {
  const world = enter(t, createWorld(t));
  const provider = createDevinProvider(world.store.path);
  const setRate = (acuUsdRate) => world.write(CONFIG, { devin: { acuUsdRate } });
  setRate(2.25);

  async function parse(path, seenKeys = new Set()) {
    const parser = provider.createSessionParser({ path, project: 'of-the-source', provider: 'devin' }, seenKeys);
    const parsed = [];
    for await (const call of parser.parse()) parsed.push(call);
    return parsed;
  }

  /** Writes `a.json` with exactly these steps, and parses it. */
  const parseSteps = (steps, fields = {}) => parse(world.store.writeTranscript({ steps, ...fields }, 'a.json'));
  return { ...world, provider, setRate, parse, parseSteps };
}

/** The least that is a call, with any other `metadata`. */
export function paidStep(metadata = {}, fields = {}) {
  return { metadata: { committed_acu_cost: 1, ...metadata }, ...fields };
}

export function pluck(items, key) {
  return items.map((item) => item[key]);
}
