/**
 * For a command that must tidy up before it exits. Devin, for one, has a process group of its own, so Ctrl-C does not
 * reach it.
 */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort(name));
  return stopping.signal;
}
