// Lets the search reach prompts. The ledger keeps none, so that reads the files again, and is done only on request.

import { useAnswer } from '../state/ledger.js';
import { navigate } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Checkbox } from '../ui/choices.js';
import { Diagnostics, Notice } from '../ui/notice.js';

/** The scope, with the sessions that have the search's text in a prompt. */
export function usePromptMatches(scope: Scope): Scope {
  const { contents, options, route } = scope;
  const { search, includeHidden } = options;
  const asked = search && route.prompts ? { search, includeHidden } : undefined;
  const { answer, problem, isStale } = useAnswer(
    [asked && contents.revision, asked],
    async (ledger) => asked && ledger.searchPrompts(asked),
    // It is too slow to repeat for each call that Devin makes.
    contents.sessionCount,
  );
  if (!asked || isStale) return scope;
  return { ...scope, options: { ...options, promptMatches: answer?.sessions }, prompts: { matches: answer, problem } };
}

export function PromptSearchNote({ scope: { route, prompts } }: { scope: Scope }) {
  if (!route.search) return null;
  const { matches, problem } = prompts ?? {};
  return (
    <>
      <div class="row footnote">
        <Checkbox
          label="Search the prompts too"
          isChecked={!!route.prompts}
          onChange={(isChecked) => navigate({ prompts: isChecked ? '1' : undefined })}
        />
        <span role="status">{route.prompts && !prompts && 'Reading the prompts…'}</span>
      </div>
      {problem && <Notice severity="error">{problem}</Notice>}
      {matches && <Diagnostics diagnostics={matches.diagnostics} limit={1} />}
    </>
  );
}
