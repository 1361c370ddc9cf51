// Compiles with Node's types and no DOM, and the other way round. Each expected error shows that a type is not `any`.

import { type ByteSource, createLedger, type Explanation, type Finding, LedgerError, type Usage } from 'devin-ledger';
import { createDevinProvider, type ProviderCall } from 'devin-ledger/codeburn';
import { readLedger } from 'devin-ledger/node';
import { createRunner, type Runner } from 'devin-ledger/runner';
import wasm from 'devin-ledger/wasm';

export async function useLibrary(main: ByteSource, rate: number | undefined): Promise<[Usage, Finding[]]> {
  const ledger = await createLedger({ wasm });
  ledger.addDatabase('sessions.db', { main }, { origin: 'laptop' });
  const { rows, totals } = ledger.report({ by: 'session', ...(rate ? { acuUsdRate: rate } : {}) });
  const id: string = rows[0]?.sessionId ?? 'latest';
  const explanation: Explanation = ledger.explain(id, { databases: [{ path: 'sessions.db', main }], top: 3 });
  ledger.explain(id, { files: { 'a.json': '{}' }, databases: new Map([['sessions.db', { main }]]) });
  // @ts-expect-error There is no such grouping.
  ledger.report({ by: 'year' });
  // @ts-expect-error A day has no session.
  ledger.report({ by: 'day' }).rows[0]?.sessionId;
  // @ts-expect-error A cost can be unknown.
  totals.costUsd.toFixed();
  // @ts-expect-error The option is misspelt.
  ledger.explain(id, { file: [] });
  // @ts-expect-error The core is not public.
  ledger.core;
  return [totals, explanation.findings];
}

export async function useNodeEntries(): Promise<[Runner, ProviderCall[]]> {
  (await readLedger({ paths: ['cli'] })).explain('latest').totals.calls.toFixed();
  // @ts-expect-error The paths are a list.
  await readLedger({ paths: 'cli' });
  const provider = createDevinProvider();
  const calls: ProviderCall[] = [];
  for (const source of await provider.discoverSessions()) {
    for await (const call of provider.createSessionParser(source, new Set()).parse()) calls.push(call);
  }
  return [await createRunner(), calls];
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof LedgerError ? error.code : undefined;
}
