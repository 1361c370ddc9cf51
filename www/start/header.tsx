import type { Loader } from '../state/loading.js';
import type { Rate } from '../state/rate.js';
import { NO_SESSION } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Link } from '../ui/link.js';
import { Picker } from './pickers.js';

export const RATE_FIELD = 'rate';

export function Header({ scope, rate, loader }: { scope: Scope | undefined; rate: Rate; loader: Loader }) {
  const tab = (view: string | undefined, label: string) => (
    <Link to={{ ...NO_SESSION, view }} aria-current={scope?.route.view === view ? 'page' : undefined} toTop>
      {label}
    </Link>
  );
  return (
    <header class="top">
      <span class="brand">
        <img src="icon.svg" alt="" width="22" height="22" />
        devin-ledger
      </span>
      {scope && (
        <>
          <nav aria-label="Views">
            {tab(undefined, 'Overview')}
            {tab('compare', 'Compare')}
          </nav>
          {scope.contents.isDemo && (
            <p class="demo-note">
              <span class="tag accent">Demo</span> The data is made up{rate.value ? '.' : ', and so is its rate.'}
            </p>
          )}
          <div class="top-tools">
            <RateField rate={rate} scope={scope} />
            <Picker loader={loader} kind="folder" label="Add folder" />
            <Picker loader={loader} kind="files" label="Add files" />
          </div>
        </>
      )}
    </header>
  );
}

function RateField({ rate, scope }: { rate: Rate; scope: Scope }) {
  const isWrong = rate.value === undefined && !/^[\s0.]*$/.test(rate.text);
  const { acuUsdRate, rates } = scope.contents.settings;
  return (
    <div class="rate">
      <label class="field">
        <span aria-hidden="true">$</span>
        <input
          id={RATE_FIELD}
          inputMode="decimal"
          autocomplete="off"
          aria-label="Dollars per ACU"
          aria-invalid={isWrong}
          placeholder={rates?.length ? 'by date' : String(acuUsdRate ?? 'rate')}
          value={rate.text}
          onInput={(event) => rate.set(event.currentTarget.value)}
        />
        <span aria-hidden="true">per ACU</span>
      </label>
      {isWrong && <p role="alert">Give a number above 0, such as 2.25.</p>}
    </div>
  );
}
