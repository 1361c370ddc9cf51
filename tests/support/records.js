// Made-up model calls, and each form in which Devin writes one down.

export const NOON = '2026-12-20T12:00:00.000Z';

let serial = 0;

/** Each call has its own request id, and by default 100 input and 10 output tokens. */
export function call(fields = {}) {
  serial += 1;
  const tokens = { input: 100, output: 10, cacheRead: 0, cacheWrite: 0 };
  return { id: `request-${serial}`, time: NOON, model: 'test-model', ...tokens, tools: [], text: 'Done.', ...fields };
}

/** Calls a minute apart, with 10, 11, 12… output tokens. */
export function calls(count, { time = NOON, ...fields } = {}) {
  return Array.from({ length: count }, (_, index) =>
    call({ output: 10 + index, time: minutesAfter(time, index), ...fields }),
  );
}

export function minutesAfter(time, minutes) {
  return new Date(Date.parse(time) + minutes * 60_000).toISOString();
}

/** The `chat_message` of a stored reply. */
export function storedReply(made) {
  return {
    message_id: `message-of-${made.id}`,
    role: 'assistant',
    content: made.text,
    tool_calls: made.tools.map((name, index) => ({ id: `${made.id}-${index}`, name, arguments: {} })),
    metadata: metadataOf(made),
  };
}

export function stepV14(made) {
  return { source: 'agent', message: made.text, tool_calls: toolCallsOf(made), metadata: metadataOf(made) };
}

export function stepV17(made) {
  return {
    source: 'agent',
    timestamp: made.time,
    message: made.text,
    tool_calls: toolCallsOf(made),
    metrics: {
      prompt_tokens: made.input + made.cacheRead + made.cacheWrite,
      completion_tokens: made.output,
      cached_tokens: made.cacheRead,
      extra: { cache_creation_input_tokens: made.cacheWrite },
    },
    extra: { generation_model: made.model, committed_acu_cost: made.acu, committed_credit_cost: made.credits },
  };
}

export function userStep(message, timestamp = NOON) {
  return { source: 'user', timestamp, message };
}

/** Numbers the steps that have no `step_id`. */
export function transcript(sessionId, steps, fields = {}) {
  return {
    schema_version: 'ATIF-v1.7',
    session_id: sessionId,
    agent: { name: 'devin', version: '3000.11.3', model_name: 'Test Model' },
    steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
    ...fields,
  };
}

function toolCallsOf({ id, tools }) {
  return tools.map((name, index) => ({ tool_call_id: `${id}-${index}`, function_name: name, arguments: {} }));
}

function metadataOf(made) {
  return {
    request_id: made.id,
    created_at: made.time,
    generation_model: made.model,
    committed_acu_cost: made.acu,
    committed_credit_cost: made.credits,
    metrics: {
      input_tokens: made.input,
      output_tokens: made.output,
      cache_read_tokens: made.cacheRead,
      cache_creation_tokens: made.cacheWrite,
    },
  };
}
