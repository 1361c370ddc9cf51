// Random sequences of adding, removing, cancelling, undoing and going Back end at the command line's totals.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calls, stepV17, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { download, drop, eventually, holdRequest, openStatic, openView, shows, sourceRows } from './support.js';

const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [1, 2, 3];
const STEPS = 16;

function seeded(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** Several have one name, and some share calls. No two ever have as many calls, which tells their rows apart. */
function makeItems(world) {
  const store = (path, count, fields) => {
    const [made, own] = [calls(count, fields), world.storeAt(path)];
    own.addSession('same-id', made);
    return { path: own.path, count, store: own, made };
  };
  const [laptop, desktop] = [store('laptop/cli', 20, { acu: 1 }), store('desktop/cli', 40, { acu: 0.5, input: 7 })];
  const loose = (path, count, fields) => {
    const { store: own } = store(path, count, fields);
    own.close();
    return { path: own.databasePath, count };
  };
  const exported = (name, count, fields) => {
    const path = world.write(`${name}/.keep`, '').replace('.keep', 'export.json');
    assert.equal(world.run('export', loose(`of-${name}`, count, fields).path, '--as', name, '-o', path).status, 0);
    return { path, count };
  };
  const copied = transcript('same-id', laptop.made.slice(0, 2).map(stepV17));
  return [
    laptop,
    desktop,
    { path: world.write('copied.json', copied), count: 2 },
    loose('one', 3, { acu: 3, input: 11 }),
    loose('other', 4, { acu: 7, input: 13 }),
    exported('Ada', 5, { acu: 0.25, input: 17 }),
    exported('Grace', 6, { model: 'swe-2-high', input: 19_000 }),
  ];
}

for (const seed of SEEDS) {
  test(`a random sequence ends at the command line's totals: seed ${seed}`, async (t) => {
    const [world, choose] = [createWorld(t), seeded(seed)];
    const items = makeItems(world);
    const page = await openStatic(t);
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const countOf = (row) => Number(row.match(/: (\d+) call/)?.[1]);
    const added = new Set();

    /** Waits until the list has one row for each item that should be there. Resolves to the rows. */
    const listed = async () => {
      await openView(page, 'Sources');
      const counts = async () => (await sourceRows(page)).map(countOf).sort();
      await eventually(counts, [...added].map(({ count }) => count).sort());
      await page.getByRole('progressbar').waitFor({ state: 'detached' });
      return sourceRows(page);
    };
    const add = async (item) => {
      const release = await holdRequest(page, 'begin', () => drop(page, item.path));
      await release();
      await page.getByRole('progressbar').waitFor({ state: 'detached' });
      added.add(item);
    };
    const remove = async () => {
      const item = choose([...added]);
      const row = (await listed()).find((row) => countOf(row) === item.count);
      await press(`Remove ${row.split(':')[0]}`);
      await shows(page, 'was removed.');
      added.delete(item);
      return item;
    };
    const actions = {
      add: () => add(choose(items)),
      addAnother: () => add(choose(items.filter((item) => !added.has(item))) ?? items[0]),
      writeAndAdd() {
        const item = choose(items.filter(({ store }) => store));
        item.store.addCalls('same-id', calls(1, { acu: 100, input: item.count }));
        item.count++;
        return add(item);
      },
      async cancel() {
        const stage = choose(['readPicked', 'add', 'contents']);
        const release = await holdRequest(page, stage, () => drop(page, choose(items).path));
        await press('Cancel');
        await release();
        await page.getByRole('progressbar').waitFor({ state: 'detached' });
      },
      remove,
      async removeAndUndo() {
        added.add(await remove());
        await press('Undo');
        await listed();
      },
      async back() {
        if (await page.evaluate(() => navigation.canGoBack)) await page.goBack();
      },
    };

    for (let step = 0; step < STEPS; step++) {
      const name = added.size === 0 ? 'add' : choose(Object.keys(actions));
      t.diagnostic(name);
      await actions[name]();
    }
    if (added.size === 0) await actions.add();
    await listed();
    await openView(page, 'Overview');
    const { totals } = world.json('daily', ...[...added].map(({ path }) => path));
    assert.deepEqual(JSON.parse(await download(page, 'Daily as JSON')).totals, totals);
  });
}
