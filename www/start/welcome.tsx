import type { Loader } from '../state/loading.js';
import { CopyButton } from '../ui/copy-button.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { Notice } from '../ui/notice.js';
import type { Contents } from '../workers/ledger.worker.js';
import { Picker } from './pickers.js';
import { ReadServed, Sources } from './sources.js';

const LOCATIONS = [
  { system: 'macOS', path: '~/.local/share/devin/cli', hint: 'In the picker, press ⌘⇧G and paste it.' },
  { system: 'Linux', path: '~/.local/share/devin/cli', hint: 'In the picker, press Ctrl+L and paste it.' },
  { system: 'Windows', path: '%APPDATA%\\devin\\cli', hint: "Paste it in the picker's address bar." },
];

interface Props {
  /** Has no usage, but may have a source, such as a `-wal` file whose database has not been added yet. */
  contents: Contents | undefined;
  loader: Loader;
  canReadServed: boolean;
}

export function Welcome({ contents, loader, canReadServed }: Props) {
  const kinds = contents?.sources.map(({ kind }) => kind) ?? [];
  return (
    <div class="welcome">
      {canReadServed && <ReadServed loader={loader} />}
      {kinds.includes('served') && (
        <Notice severity="info">
          No Devin data was found. <code>devin-ledger doctor</code> says where it looked.
        </Notice>
      )}
      <h1>What did Devin cost, and why?</h1>
      <p class="lead">See usage by day, project and model, then open a session to find the step that spent it.</p>
      <section class="drop-zone" aria-label="Add your files">
        <Icon name="drop" />
        <h2>
          Drop Devin's <code>cli</code> folder here
        </h2>
        <p>
          or transcripts, team exports, or <code>sessions.db</code> with its <code>-wal</code> file
        </p>
        <div class="row">
          <Picker loader={loader} kind="folder" label="Choose a folder" isPrimary />
          <Picker loader={loader} kind="files" label="Choose files" />
          <Link class="button" to={{ demo: '1' }}>
            <Icon name="play" />
            Try the demo
          </Link>
        </div>
      </section>
      <p class="promise">
        <Icon name="lock" />
        Your browser may say “upload”, but the files are read here, and nothing leaves it.
      </p>
      {contents && kinds.some((kind) => kind !== 'served') && <Sources contents={contents} loader={loader} />}
      <section class="card locations">
        <h2>Where the folder is</h2>
        <dl>
          {LOCATIONS.map(({ system, path, hint }) => (
            <div key={system}>
              <dt>{system}</dt>
              <dd>
                <code>{path}</code>
                <CopyButton text={path} what={`the ${system} path`} />
              </dd>
              <dd class="muted">{hint}</dd>
            </div>
          ))}
        </dl>
        <p class="muted">
          Or run <code>devin-ledger web</code>, which finds it for you, and works while Devin is running.
        </p>
      </section>
    </div>
  );
}
