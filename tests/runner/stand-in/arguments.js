// Parses a command line as Devin's help describes it, and exits with 2 on anything else.

const MODES = ['auto', 'accept-edits', 'smart', 'dangerous'];
const SHORT = { '-p': '--print', '-c': '--continue', '-r': '--resume', '-h': '--help' };

/** What follows each flag: nothing, a value, perhaps a value, or one of a list. */
const COMMON = {
  '--help': 'none',
  '--print': 'optional',
  '--prompt-file': 'value',
  '--config': 'value',
  '--permission-mode': MODES,
  '--sandbox': 'none',
  '--model': 'value',
  '--export': 'optional',
  '--continue': 'none',
  '--resume': 'optional',
  '--respect-workspace-trust': 'optional',
};

export const FLAGS = {
  older: { ...COMMON, '--agent-config': 'value' },
  current: {
    ...COMMON,
    '--cloud': 'none',
    '--verbosity': ['0', '1', '2', '3'],
    '--process-model': ['daemon', 'in-process'],
  },
  acp: { '--agent-type': ['summarizer', 'review', 'codemap'], '--model': 'value' },
};

export const helpOf = (version) => ['Options:', ...Object.keys(FLAGS[version])].join('\n      ');

export function parseArguments(args, known) {
  const flags = {};
  const rest = [...args];
  while (rest.length > 0) {
    const word = rest.shift();
    if (word === '--') return { flags, words: rest };
    const flag = SHORT[word] ?? word;
    const kind = known[flag];
    if (!kind) misuse(`unexpected argument '${word}' found`);
    if (flag in flags) misuse(`the argument '${flag}' cannot be used multiple times`);
    const hasValue = kind !== 'none' && rest.length > 0 && !rest[0].startsWith('-');
    if (!hasValue && kind !== 'none' && kind !== 'optional') misuse(`a value is required for the argument '${flag}'`);
    flags[flag] = hasValue ? rest.shift() : true;
    if (Array.isArray(kind) && !kind.includes(flags[flag])) misuse(`invalid value '${flags[flag]}' for '${flag}'`);
  }
  return { flags, words: [] };
}

export function misuse(problem) {
  console.error(`error: ${problem}`);
  process.exit(2);
}
