import { render } from 'preact';
import { App } from './app.js';

const { launch } = document.body.dataset;
document.body.replaceChildren();
render(<App launch={launch ? JSON.parse(decodeURIComponent(launch)) : undefined} />, document.body);
