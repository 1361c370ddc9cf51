// Writes a made-up session the way Devin does: in the file store, each reply twice, and as a transcript.

import type { Conversation, Message } from './conversation.js';

export interface DemoFile {
  path: string;
  text: string;
}

/** Added to the node id of a reply's second copy, to keep ids unique. */
const TWIN_OFFSET = 10_000;

export function sessionFiles(session: Conversation): DemoFile[] {
  const { id } = session.plan;
  const records = session.messages.flatMap(logRecords).map((record) => `${JSON.stringify(record)}\n`);
  return [
    { path: `demo/sessions/${id}/meta.json`, text: JSON.stringify(meta(session)) },
    { path: `demo/sessions/${id}/log.jsonl`, text: records.join('') },
    { path: `demo/transcripts/${id}.json`, text: JSON.stringify(transcript(session)) },
  ];
}

function meta({ plan, messages, tip }: Conversation): object {
  return {
    v: 1,
    id: plan.id,
    working_directory: `/demo/${plan.project}`,
    title: plan.title,
    model: plan.model,
    created_at: seconds(plan.start),
    last_activity_at: seconds(messages.at(-1)?.time ?? plan.start),
    main_chain_id: tip,
    hidden: plan.hidden ?? false,
  };
}

function logRecords({ id, parent, role, time, text, reply, toolCallId, exitCode, subagent }: Message): object[] {
  const message = {
    role,
    content: text,
    tool_call_id: toolCallId,
    tool_calls: reply?.tools.map((tool) => ({ id: tool.id, name: tool.name, arguments: tool.arguments })),
    metadata: {
      created_at: time,
      is_user_input: role === 'user' || null,
      request_id: reply?.requestId,
      generation_model: reply?.model,
      committed_acu_cost: reply?.acu,
      extensions: {
        'subagent/chain_node_id': subagent?.tip,
        'subagent/profile_name': subagent?.profile,
        'chisel/terminal_output': exitCode === undefined ? undefined : { exit: { exit_code: exitCode } },
      },
      metrics: reply && {
        input_tokens: reply.tokens.input,
        output_tokens: reply.tokens.output,
        cache_read_tokens: reply.tokens.cacheRead,
      },
    },
  };
  const ids = reply ? [id + TWIN_OFFSET, id] : [id];
  return ids.map((id) => ({ kind: 'node', at: seconds(time), node: { id, parent_id: parent, message } }));
}

/** A transcript has only the live conversation. */
function transcript({ plan, setup, chain }: Conversation): object {
  const steps = chain.filter(({ role }) => role !== 'tool').map(step);
  const agent = { name: 'devin', version: 'demo', model_name: plan.model, tool_definitions: setup.tools };
  return { schema_version: 'ATIF-v1.7', session_id: plan.id, agent, steps };
}

function step({ role, time, text, reply }: Message, index: number): object {
  const common = { step_id: index + 1, timestamp: time, source: reply ? 'agent' : role, message: text };
  if (!reply) return common;
  const { tools, tokens } = reply;
  return {
    ...common,
    tool_calls: tools.map((tool) => ({ tool_call_id: tool.id, function_name: tool.name, arguments: tool.arguments })),
    observation: { results: tools.map((tool) => ({ source_call_id: tool.id, content: tool.result })) },
    metrics: {
      prompt_tokens: tokens.input + tokens.cacheRead,
      completion_tokens: tokens.output,
      cached_tokens: tokens.cacheRead,
    },
    extra: { generation_model: reply.model },
  };
}

function seconds(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}
