// What every host is asked. `read` gives the content of one of the fixture's files.

export async function answers(ledger, fixture, read) {
  const { origin, paths, options } = fixture;
  const files = await Promise.all(paths.map(async (path, index) => ({ path, content: await read(path, index) })));
  for (const { path, content } of files) ledger.addFile(path, content, { origin });
  const report = ledger.report({ ...options, by: 'session' });
  const explanation = ledger.explain('latest', { ...options, files });
  ledger.dispose();
  return JSON.stringify({ report, explanation });
}
