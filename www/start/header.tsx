import type { ComponentChildren } from 'preact';
import { formatCount } from '../../js/format.js';
import type { Loader } from '../state/loading.js';
import type { Rate } from '../state/rate.js';
import { NO_CAUSE, NO_ROUTE, NO_SESSION } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Link } from '../ui/link.js';
import { Picker } from './pickers.js';
import { RateField } from './rate-field.js';
import { needsAttention } from './sources.js';

interface Props {
  scope: Scope | undefined;
  rate: Rate;
  loader: Loader;
  /** Shown after the links to the views. */
  children: ComponentChildren;
}

export function Header({ scope, rate, loader, children }: Props) {
  return (
    <header class="top">
      <span class="brand">
        <img src="icon.svg" alt="" width="22" height="22" />
        <span>devin-ledger</span>
      </span>
      {scope && (
        <>
          <Views scope={scope} />
          {children}
          {scope.contents.isDemo && (
            <p class="demo-note">
              <span class="tag accent">Demo</span>
              <span>The data is made up{rate.value ? '.' : ', and so is its rate.'}</span>
              <Link to={NO_ROUTE} toTop>
                Leave
              </Link>
            </p>
          )}
          <div class="top-tools">
            <RateField rate={rate} settings={scope.contents.settings} />
            <Picker loader={loader} kind="folder" label="Add folder" />
            <Picker loader={loader} kind="files" label="Add files" />
          </div>
        </>
      )}
    </header>
  );
}

function Views({ scope: { route, contents } }: { scope: Scope }) {
  const { sources, isDemo } = contents;
  const tab = (view: string | undefined) =>
    ({
      to: { ...NO_SESSION, ...NO_CAUSE, view },
      'aria-current': route.view === view ? 'page' : undefined,
      toTop: true,
    }) as const;
  return (
    <nav aria-label="Views">
      <Link {...tab(undefined)}>Overview</Link>
      <Link {...tab('causes')}>Causes</Link>
      <Link {...tab('compare')}>Compare</Link>
      {!isDemo && (
        <Link {...tab('sources')}>
          Sources
          <span class={sources.some(needsAttention) ? 'count caution' : 'count'}>{formatCount(sources.length)}</span>
        </Link>
      )}
    </nav>
  );
}
