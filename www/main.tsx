import { render } from 'preact';
import type { Launch } from '../js/web/protocol.js';
import { App } from './app.js';
import { redirect } from './state/route.js';

const written = document.body.dataset.launch;
const launch: Launch | undefined = written ? JSON.parse(decodeURIComponent(written)) : undefined;
if (launch?.demo) redirect({ demo: '1' });
document.body.replaceChildren();
render(<App launch={launch} />, document.body);
