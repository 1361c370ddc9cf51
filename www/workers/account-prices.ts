// The files in which Devin caches an account's prices. The command line finds them itself, but here they are added.

import { ACCOUNT_PRICES_NAME, type Skipped } from '../../js/layout.js';
import { Ledger } from '../../js/ledger.js';
import type { PickedFile, PickedItem, PriceFile } from './inputs.js';
import { changedFile } from './picked-source.js';
import { pathUnder } from './plan.js';

/** Such a file counts if it is added by itself, or with the folder that it is in. */
export function isPriceFile({ path, file }: PickedFile): boolean {
  return ACCOUNT_PRICES_NAME.test(file.name) && path.split('/').length <= 2;
}

/** Every path is put under `place`. */
export async function readPrices(
  item: PickedItem,
  place: string,
): Promise<{ prices: PriceFile[]; skipped: Skipped[] }> {
  const [prices, skipped]: [PriceFile[], Skipped[]] = [[], []];
  for (const picked of item.files.filter(isPriceFile)) {
    const path = pathUnder(place, picked.path);
    const bytes = await picked.file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    const problem = bytes ? problemOf({ path, bytes }) : changedFile(path, 'its prices are not used');
    if (problem) skipped.push({ ...problem, path });
    else if (bytes) prices.push({ path, bytes });
  }
  return { prices, skipped };
}

function problemOf({ path, bytes }: PriceFile) {
  const ledger = new Ledger();
  try {
    return ledger.addAccountPrices(path, bytes)
      ? undefined
      : ledger.report().diagnostics.find((it) => it.path === path);
  } finally {
    ledger.dispose();
  }
}
