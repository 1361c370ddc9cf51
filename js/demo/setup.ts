// What a made-up session is sent before its first prompt, in the forms that Devin uses.

export interface Setup {
  /** The system messages. */
  messages: string[];
  tools: object[];
}

/** Names, each with a length in characters. */
type Lengths = Record<string, number>;

const DEVINS_TOOLS = ['exec', 'read', 'edit', 'write', 'grep', 'skill', 'run_subagent', 'todo_write'];
const SKILL_VERBS = ['audit', 'deploy', 'document', 'migrate', 'profile', 'release', 'review', 'triage'];
const SKILL_NOUNS = ['api', 'database', 'frontend', 'mobile', 'pipeline'];

export function skillNames(count: number): string[] {
  return SKILL_NOUNS.flatMap((noun) => SKILL_VERBS.map((verb) => `${verb}-${noun}`)).slice(0, count);
}

export function setupOf({
  rules = {},
  skills = {},
  tools = {},
}: Partial<Record<'rules' | 'skills' | 'tools', Lengths>>): Setup {
  const rule = ([path, length]: [string, number]) => `<rule name="AGENTS" path="${path}">\n${filler(length)}\n</rule>`;
  const skill = ([name, length]: [string, number]) => `- **${name}**: ${filler(length)} (source: user)`;
  const lengths = [...DEVINS_TOOLS.map((name) => [name, 1500] as const), ...Object.entries(tools)];
  return {
    messages: [
      `You are a coding agent. ${filler(9000)}`,
      ['<rules type="always-on">', ...Object.entries(rules).map(rule), '</rules>'].join('\n'),
      ['<available_skills>', ...Object.entries(skills).map(skill), '</available_skills>'].join('\n'),
    ],
    tools: lengths.map(([name, length]) => ({ type: 'function', function: { name, description: filler(length) } })),
  };
}

/** Forty skills that nobody uses, and a rules file that has grown. */
export const DEMO_SETUP = setupOf({
  rules: { '/demo/AGENTS.md': 9000 },
  skills: Object.fromEntries(skillNames(40).map((name) => [name, 400])),
});

function filler(length: number): string {
  return ''.padEnd(length, '(Synthetic demo data.) ');
}
