// The runner's messages name the parameters of `devin_request`. Someone at a shell needs the flags of `run` instead.

const SPECIAL_FLAGS: Record<string, string> = {
  sessionId: '--resume',
  resumeLatest: '--continue',
  exportSession: '--export',
  providerFlags: '--flag',
};

const PARAMETERS = [
  ...Object.keys(SPECIAL_FLAGS),
  ...['workingDir', 'permissionMode', 'promptFile', 'agentConfig', 'agentType', 'createNewSession', 'idleTimeoutMs'],
  ...['respectWorkspaceTrust', 'forceRefresh', 'correlationId', 'optimizePrompt', 'optimizeResponse'],
  ...['compressResponse', 'maxUsd', 'maxAcu', 'maxTokens'],
];
/** Not inside a path or quotation marks, which hold the user's own text. */
const PARAMETER = new RegExp(String.raw`(?<![^\s(])(${PARAMETERS.join('|')})(?=[.,:]?(\s|$))`, 'g');

/** These are everyday words too, so they count only in the phrases where they name a parameter. */
const WORD = '(model|config|sandbox|workspace|worktree|transport)';
const PHRASES = [
  `^${WORD}(?= (is blank|may not|must be|holds a|and workingDir))`,
  `(?<=^Transport acp does not take: (?:\\w+, )*)${WORD}(?=[,.])`,
  `(?<=[Ll]eave )${WORD}(?= out)`,
  `(?<=Name one in )${WORD}`,
  `(?<=(?:use|With|for) )${WORD}(?= (cli|acp))`,
].map((phrase) => new RegExp(phrase, 'g'));

export function withFlagNames(message: string): string {
  return [...PHRASES, PARAMETER]
    .reduce((text, pattern) => text.replace(pattern, flagOf), message)
    .replace('--respect-workspace-trust: false', '--respect-workspace-trust false')
    .replace(/(?<=the |own )--resume/g, 'session id')
    .replace(/^Transport acp/, '--transport acp')
    .replace(' session_list shows the sessions that you can use.', '')
    .replace(', even with --prompt-file', '')
    .replace('Use the parameter that', 'Use the flag that')
    .replace("this server's PATH", 'your PATH')
    .replace(' as the user that this server runs as', '');
}

function flagOf(parameter: string): string {
  return SPECIAL_FLAGS[parameter] ?? `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
