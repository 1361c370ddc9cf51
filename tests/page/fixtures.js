import { calls, minutesAfter, NOON, stepV17, transcript, userStep } from '../support/records.js';

/**
 * Three visible sessions of 9 calls and 4.5 ACUs, in all three of Devin's stores, and a hidden one.
 * The database stays open, so its rows are in the WAL.
 */
export function fillStore(store) {
  const refunds = calls(4, { acu: 0.5, tools: ['read'], model: 'big-model', time: '2026-11-20T12:00:00.000Z' });
  store.addSession('refunds', refunds, { title: 'Fix the refunds', copies: 2 });
  store.writeTranscript(transcript('refunds', refunds.map(stepV17)));
  store.addSession('search', calls(3, { acu: 0.75, tools: ['exec'] }), {
    title: 'Add search',
    working_directory: '/work/shop',
  });
  store.addSession('summary', calls(5, { acu: 1 }), { hidden: 1 });
  store.writeTranscript(
    transcript('loose', calls(2, { acu: 0.125, input: 7, time: '2026-12-22T09:00:00.000Z' }).map(stepV17)),
  );
}

/** Writes a transcript of one call, which has `acu`, and returns its path. */
export function oneCall(world, path, acu, fields = {}) {
  return world.write(path, transcript(path, calls(1, { acu, input: acu * 1000, ...fields }).map(stepV17)));
}

/** A conversation whose context grows a little at each step, and by `result` at the step `largeAt`. */
export function conversation(id, length, { largeAt, result = '', prompt = 'Go on.', tool = 'read' } = {}) {
  let context = 5000;
  const steps = calls(length).flatMap((made, index) => {
    const input = index === largeAt ? 60_000 : 40;
    const isLarge = index + 1 === largeAt;
    const step = stepV17({ ...made, input, cacheRead: context, acu: (context + 9 * input) / 1e6, tools: [tool] });
    context += input + 10;
    step.metrics.completion_tokens = 10;
    step.tool_calls[0].arguments = { file_path: `src/file-${index + 1}.ts` };
    const content = isLarge ? result : `content of file ${index + 1}.`;
    step.observation = { results: [{ source_call_id: step.tool_calls[0].tool_call_id, content }] };
    return index % 50 === 0 ? [userStep(prompt, minutesAfter(NOON, index)), step] : [step];
  });
  return transcript(id, steps);
}

/** 30 calls of 1 ACU, and an open transaction that has spilled other figures and text into the main file. */
export function startUncommittedWrite(store) {
  const { database } = store;
  database.pragma('journal_mode = DELETE');
  store.addSession('a', calls(30, { acu: 1, text: 'committed '.repeat(300) }));
  database.pragma('cache_size = 1');
  database.exec(`BEGIN; UPDATE message_nodes SET chat_message =
    json_set(replace(chat_message, 'committed ', 'abandoned '), '$.metadata.committed_acu_cost', 2)`);
}
