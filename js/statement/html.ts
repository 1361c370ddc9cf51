// An HTML template that escapes every value, except HTML that it built itself.

import { inert, markupText } from '../escape.js';

export class Html {
  constructor(readonly text: string) {}
}

type Content = Html | string | number | false | undefined | Content[];

export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(markup.map((piece, index) => piece + written(values[index])).join(''));
}

/** Sentences of ours, in which backticks mark a command. */
export function prose(text: string): Html {
  return html`${text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}`;
}

function written(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(written).join('');
  return content === false || content === undefined ? '' : markupText(inert(String(content)));
}
