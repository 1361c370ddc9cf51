import { useEffect } from 'preact/hooks';
import type { Launch } from '../js/web/protocol.js';
import { Causes } from './causes/causes.js';
import { Compare } from './compare/compare.js';
import { FilterNotes, useCarriedFrom } from './overview/filter-notes.js';
import { Overview } from './overview/overview.js';
import { SessionView } from './session/session.js';
import { LiveMark, OutageNotice } from './start/connection.js';
import { DropTarget } from './start/drop-target.js';
import { Header } from './start/header.js';
import { LoadNotices, LoadProgress } from './start/load-status.js';
import { SourcesView } from './start/sources.js';
import { Welcome } from './start/welcome.js';
import { useFollowing } from './state/following.js';
import { useLoader } from './state/loading.js';
import { usePromptMatches } from './state/prompt-search.js';
import { useRate } from './state/rate.js';
import { useRoute } from './state/route.js';
import { BROWSER_ZONE, type Scope, scopeOf } from './state/scope.js';

/** There is a `launch` if `devin-ledger web` serves the page. */
export function App({ launch }: { launch: Launch | undefined }) {
  const route = useRoute();
  const [{ contents, progress, notices }, loader] = useLoader();
  // The demo is in the URL, so that a link to it works, and Back leaves it.
  const isDemo = route.demo !== undefined;
  const rate = useRate(launch, isDemo);
  const isServed = launch !== undefined && !launch.demo;
  const isSwitching = (contents?.isDemo ?? false) !== isDemo;
  const scope =
    contents?.hasInput && !isSwitching ? scopeOf(contents, route, rate.value, launch?.options.timezone) : undefined;
  const isSources = route.view === 'sources' && !isDemo;
  const canReadServed = isServed && !progress && contents?.sources.every(({ kind }) => kind !== 'served') === true;
  const isFollowing = !isDemo && contents?.sources.some(({ kind }) => kind === 'served') === true;
  const outage = useFollowing(isFollowing, loader, launch?.handoverKey);

  useEffect(() => loader.showDemo(isDemo), [isDemo]);
  useEffect(() => {
    if (isServed) loader.addServed();
  }, []);

  return (
    <DropTarget onDrop={(items) => loader.addPicked(items)}>
      <Header scope={scope} rate={rate} loader={loader}>
        {isFollowing && <LiveMark outage={outage} />}
      </Header>
      <main>
        {progress && <LoadProgress progress={progress} onCancel={() => loader.cancel()} />}
        {!scope && !progress && !isSwitching && (
          <Welcome contents={contents} loader={loader} canReadServed={canReadServed} />
        )}
        {scope &&
          (isSources ? (
            <SourcesView contents={scope.contents} loader={loader} canReadServed={canReadServed} />
          ) : (
            <UsageViews scope={scope} />
          ))}
        {notices && (
          <LoadNotices notices={notices} contents={scope && !isSources ? contents : undefined} loader={loader} />
        )}
        {isFollowing && <OutageNotice outage={outage} timezone={launch?.options.timezone ?? BROWSER_ZONE} />}
      </main>
    </DropTarget>
  );
}

function UsageViews(props: { scope: Scope }) {
  const scope = usePromptMatches(props.scope);
  const { view, session } = scope.route;
  const View = view === 'compare' ? Compare : view === 'causes' ? Causes : Overview;
  const carriedFrom = useCarriedFrom(scope.route);
  return (
    <>
      {/* Hidden rather than unmounted while a session is open, so that Back finds it unchanged. */}
      <div class="view" hidden={session !== undefined}>
        <View scope={scope} notes={<FilterNotes scope={scope} carriedFrom={carriedFrom} />} />
      </div>
      {session && <SessionView key={session} sessionKey={session} scope={scope} />}
    </>
  );
}
