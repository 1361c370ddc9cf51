const { readFileSync } = require('node:fs');
const { createLedger } = require('devin-ledger');
const { createDevinProvider } = require('devin-ledger/codeburn');
const { readLedger } = require('devin-ledger/node');
const { createRunner } = require('devin-ledger/runner');
const fixture = require('./public/data/fixture.json');
const { answers } = require('./answers.js');

(async () => {
  const local = await readLedger({ wasm: require.resolve('devin-ledger/wasm') });
  const found = { report: local.report({ by: 'session' }), explanation: local.explain('latest') };
  console.log(await answers(await createLedger(), fixture, (path) => readFileSync(path)));
  console.log(JSON.stringify(found));
  console.log(createDevinProvider().name, typeof createRunner, process.versions.node);
})();
