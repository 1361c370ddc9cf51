// A job's output as callers see it: whole, or a page at a time.

import { core } from '../../core.js';
import type { Job } from '../types.js';
import type { JobRecord, JobStore, Stream } from './job-store.js';
import { type Page, pageOfText, readPage, withoutTerminalModes } from './pages.js';

export type OutputPart = Stream | 'response' | 'prompt';

export async function readText(store: JobStore, { job }: JobRecord, stream: Stream): Promise<string> {
  return (await store.output(job.id, stream, 0, job[`${stream}Bytes`])).toString();
}

/** The answer for display: stdout, with the transforms and the first lines that the request called for. */
export function responseOf({ job, compress }: JobRecord, stdout: string, optimize = false): string {
  let text = withoutTerminalModes(stdout);
  if (optimize) text = core.optimizeText(text);
  if (compress) text = core.compressText(text);
  return heading(job) + text;
}

export async function readPart(
  store: JobStore,
  record: JobRecord,
  part: OutputPart,
  start: number,
  length: number,
): Promise<Page> {
  const { job, marks } = record;
  const marked = (stream: Stream) => ({
    marks: marks?.[stream] ?? [],
    size: job[`${stream}Bytes`],
    read: (from: number, to: number) => store.output(job.id, stream, from, to),
  });
  if (part === 'prompt') return pageOfText(await store.prompt(job.id), start, length);
  if (part !== 'response') return readPage(marked(part), start, length);
  if (record.compress) {
    // Whether and how a text is compressed depends on all of it.
    const stdout = await readText(store, record, 'stdout');
    const response = responseOf(record, stdout);
    return pageOfText(response, start, length, response === stdout);
  }
  const first = heading(job);
  // Two characters more show whether the page would end in half a surrogate pair.
  const rest = await readPage(marked('stdout'), Math.max(0, start - first.length), length + 2, true);
  const { text } = pageOfText(first.slice(start) + rest.text, 0, length);
  return { text, totalChars: first.length + rest.totalChars, isRaw: rest.isRaw && first === '' };
}

function heading({ status, transport, sessionId, warnings, worktreePath }: Job): string {
  if (status !== 'completed') return '';
  const ofTurn = warnings.filter(({ code }) => !['empty_directory', 'not_saved'].includes(code));
  const lines =
    transport === 'acp'
      ? [`transport=acp session=${sessionId}`, ...ofTurn.map(({ message }) => `warning: ${message}`)]
      : [worktreePath && `worktree=${worktreePath}`];
  return lines.map((line) => (line ? `[gateway] ${line}\n` : '')).join('');
}
