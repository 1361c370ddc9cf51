import { useEffect } from 'preact/hooks';
import type { Launch } from '../js/web/protocol.js';
import { Compare } from './compare/compare.js';
import { Overview } from './overview/overview.js';
import { SessionView } from './session/session.js';
import { DropTarget } from './start/drop-target.js';
import { Header } from './start/header.js';
import { LoadNotices, LoadProgress } from './start/load-status.js';
import { Welcome } from './start/welcome.js';
import { useLoader } from './state/loading.js';
import { useRate } from './state/rate.js';
import { useRoute } from './state/route.js';
import { scopeOf } from './state/scope.js';

/** There is a `launch` if `devin-ledger web` serves the page. */
export function App({ launch }: { launch: Launch | undefined }) {
  const route = useRoute();
  const rate = useRate(launch);
  const [{ contents, progress, problem }, loader] = useLoader();
  const isServed = launch !== undefined && !launch.demo;
  const scope = contents?.hasInput ? scopeOf(contents, route, rate.value, launch?.options.timezone) : undefined;

  useEffect(() => {
    if (launch?.demo) loader.showDemo();
    if (isServed) loader.addServed();
  }, []);
  // The demo is in the URL, so that a link to it works, and Back leaves it.
  useEffect(() => {
    if (route.demo && !scope && !(isServed && !contents)) loader.showDemo();
    if (!route.demo && contents?.isDemo && !launch?.demo && !progress) loader.clear();
  }, [route.demo]);

  return (
    <DropTarget onDrop={(files) => loader.addPicked(files)}>
      <Header scope={scope} rate={rate} loader={loader} />
      <main>
        {progress && <LoadProgress progress={progress} onCancel={() => loader.cancel()} />}
        <LoadNotices key={contents?.revision} contents={contents} problem={problem} />
        {!scope && !progress && <Welcome loader={loader} foundNothing={isServed && contents !== undefined} />}
        {scope && (
          // It stays while a session is open, so that Back finds it as it was left.
          <div class="view" hidden={route.session !== undefined}>
            {route.view === 'compare' ? <Compare scope={scope} /> : <Overview scope={scope} />}
          </div>
        )}
        {scope && route.session && <SessionView key={route.session} sessionKey={route.session} scope={scope} />}
      </main>
    </DropTarget>
  );
}
