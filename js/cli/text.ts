// Text for a terminal: measuring, truncating and colouring.

import stringWidth from 'fast-string-width';

type Stream = { isTTY?: boolean };

const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] } as const;
const PLAIN = /^[ -~–…]*$/;

export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : stringWidth(text);
}

/** Cuts the middle out, since both ends of a path, an id or a model's name tell it from others. */
export function truncate(text: string, width: number, cut: 'middle' | 'end' = 'middle'): string {
  if (widthOf(text) <= width) return text;
  const take = (characters: string[], room: number) => {
    let used = 0;
    return characters.slice(0, room).filter((character) => {
      used += widthOf(character);
      return used <= room;
    });
  };
  const characters = [...text];
  const tail = take(characters.toReversed(), cut === 'end' ? 0 : Math.floor((width - 1) / 2)).reverse();
  return `${take(characters, width - 1 - widthOf(tail.join(''))).join('')}…${tail.join('')}`;
}

export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 80;
}

/** Breaks at spaces. A word that is longer than a line, such as a path, stays whole. */
export function wrap(text: string, indent = '', hanging = indent): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const line = lines.at(-1);
    if (line !== undefined && widthOf(`${line} ${word}`) <= terminalWidth()) lines[lines.length - 1] += ` ${word}`;
    else lines.push((line === undefined ? indent : hanging) + word);
  }
  return lines.join('\n');
}

export function styled(style: keyof typeof STYLES, text: string, stream: Stream = process.stdout): string {
  const [on, off] = STYLES[style];
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb' ? `\x1b[${on}m${text}\x1b[${off}m` : text;
}
