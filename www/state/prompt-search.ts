// The ledger keeps no prompts, so a search reads the files again. It goes a few sessions at a time, the latest first,
// which lets the page answer meanwhile and the user stop it.

import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import type { PromptMatches } from '../../js/generated/types.js';
import { ask } from './ledger.js';
import type { Scope } from './scope.js';

/** The scope, with the sessions that have been found to have the search's text in a prompt. */
export function usePromptMatches(scope: Scope): Scope {
  const { contents, options, route } = scope;
  const search = route.prompts && options.search;
  // By session. It outlasts a change of the other filters, so that no session is read twice.
  const searched = useMemo(() => new Map<string, PromptMatches>(), [search, contents.revision]);
  const [state, setState] = useState<{ of: unknown; sessions: string[]; problem?: string }>();
  useEffect(() => {
    if (!search) return;
    let isWanted = true;
    const run = async () => {
      const sessions = await ask((ledger) => ledger.latestSessions({ ...options, search: undefined }));
      while (isWanted) {
        setState({ of: searched, sessions });
        const left = sessions.filter((key) => !searched.has(key));
        if (left.length === 0) return;
        for (const [key, matches] of await ask((ledger) => ledger.searchPrompts(search, left)))
          searched.set(key, matches);
      }
    };
    run().catch((error) => isWanted && setState({ of: searched, sessions: [], problem: messageOf(error) }));
    return () => {
      isWanted = false;
    };
  }, [searched, JSON.stringify(options), contents.sessionCount]);

  if (!search || state?.of !== searched) return scope;
  const answers = state.sessions.flatMap((key) => searched.get(key) ?? []);
  const excerpts = new Map(answers.flatMap(({ sessions, excerpts }) => sessions.map((key, at) => [key, excerpts[at]])));
  const prompts = {
    excerpts,
    read: answers.length,
    sessions: state.sessions.length,
    diagnostics: answers.flatMap(({ diagnostics }) => diagnostics),
    problem: state.problem,
  };
  return { ...scope, options: { ...options, promptMatches: [...excerpts.keys()] }, prompts };
}
