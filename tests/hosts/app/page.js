// Answers in the page, and again in a worker.

import { createLedger } from 'devin-ledger';
import { answers } from './answers.js';

async function answerBothWays() {
  const fixture = await (await fetch('data/fixture.json')).json();
  const blobs = await Promise.all(fixture.paths.map(async (_, index) => (await fetch(`data/${index}.bin`)).blob()));
  const page = await answers(await createLedger(), fixture, (_, index) => blobs[index].arrayBuffer());
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.postMessage({ fixture, blobs });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve({ page, worker: data });
    worker.onerror = ({ message }) => reject(new Error(`The worker failed: ${message}`));
  });
}

answerBothWays().then(window.report, (error) => window.report({ error: error.message }));
