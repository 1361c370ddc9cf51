import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import type { By, ReportOptions } from '../../js/generated/types.js';
import { ask } from '../state/ledger.js';
import { Icon } from '../ui/icon.js';
import { Notice } from '../ui/notice.js';

/** Each is named after the command that prints the same report. */
const REPORTS: [By, string][] = [
  ['day', 'Daily'],
  ['week', 'Weekly'],
  ['month', 'Monthly'],
  ['session', 'Sessions'],
  ['project', 'Projects'],
  ['repo', 'Repos'],
  ['branch', 'Branches'],
  ['group', 'Groups'],
  ['model', 'Models'],
  ['person', 'People'],
  ['tool', 'Tools'],
  ['cause', 'Causes'],
  ['subject', 'Subjects'],
  ['call', 'Calls'],
];
const KEEP_URL_MS = 60_000;

export function Download({ options }: { options: ReportOptions }) {
  const menu = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  const save = async (by: By | undefined, name: string, format: 'csv' | 'json' | 'html') => {
    try {
      const href = URL.createObjectURL(await ask((ledger) => ledger.download(format, { ...options, by })));
      Object.assign(document.createElement('a'), { href, download: `devin-${name.toLowerCase()}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
      setProblem(undefined);
      menu.current?.hidePopover();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <>
      <button type="button" class="button download" popovertarget="downloads">
        <Icon name="drop" />
        Download
      </button>
      <div ref={menu} id="downloads" class="card menu" popover="auto">
        <p class="muted">With the filters and the rate that are set</p>
        {REPORTS.map(([by, name]) => (
          <div key={by} class="row">
            <span>{name}</span>
            {(['csv', 'json'] as const).map((format) => (
              <button
                type="button"
                key={format}
                class="link"
                aria-label={`${name} as ${format.toUpperCase()}`}
                onClick={() => save(by, name, format)}
              >
                {format.toUpperCase()}
              </button>
            ))}
          </div>
        ))}
        <div class="row">
          <span>Statement</span>
          <button
            type="button"
            class="link"
            aria-label="Statement as HTML"
            onClick={() => save(undefined, 'Statement', 'html')}
          >
            HTML
          </button>
        </div>
        {problem && <Notice severity="error">{problem}</Notice>}
      </div>
    </>
  );
}
