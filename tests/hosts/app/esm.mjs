import { readFile } from 'node:fs/promises';
import { createLedger } from 'devin-ledger';
import { createDevinProvider } from 'devin-ledger/codeburn';
import { readLedger } from 'devin-ledger/node';
import { createRunner } from 'devin-ledger/runner';
import { answers } from './answers.js';

const fixture = JSON.parse(await readFile('public/data/fixture.json', 'utf8'));
const local = await readLedger();
const found = { report: local.report({ by: 'session' }), explanation: local.explain('latest') };
console.log(await answers(await createLedger(), fixture, (path) => readFile(path)));
console.log(JSON.stringify(found));
console.log(createDevinProvider().name, typeof createRunner, process.versions.node);
