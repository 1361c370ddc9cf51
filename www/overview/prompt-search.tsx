import { formatCount, plural } from '../../js/format.js';
import { navigate } from '../state/route.js';
import type { PromptSearch, Scope } from '../state/scope.js';
import { Checkbox } from '../ui/choices.js';
import { Diagnostics, Notice } from '../ui/notice.js';

export function PromptSearchNote({ scope: { route, prompts } }: { scope: Scope }) {
  if (!route.search) return null;
  // Deduplicate by path: an unreadable file gives the same warning for each of its sessions.
  const warnings = new Map(prompts?.diagnostics.flatMap((it) => (it.path === null ? [] : [[it.path, it]])));
  return (
    <>
      <div class="row footnote">
        <Checkbox
          label="Search the prompts too"
          isChecked={!!route.prompts}
          onChange={(isChecked) => navigate({ prompts: isChecked ? '1' : undefined })}
        />
        <span role="status">{prompts && !prompts.problem && progressOf(prompts)}</span>
      </div>
      {prompts?.problem && <Notice severity="error">{prompts.problem}</Notice>}
      <Diagnostics diagnostics={[...warnings.values()]} limit={1} />
    </>
  );
}

function progressOf({ read, sessions, diagnostics }: PromptSearch): string {
  const all = plural(sessions, 'session');
  if (read < sessions) return `Read ${formatCount(read)} of ${all}, the latest first…`;
  const lacking = diagnostics.filter(({ code }) => code === 'unsearched-prompts').length;
  return `Searched ${all}${lacking > 0 ? `, ${formatCount(lacking)} of them with no prompts in these files` : ''}.`;
}
