// Tables for a terminal and for Markdown. Cells are plain text: they are escaped here.

import { inert } from '../escape.js';
import { styled, terminalWidth, truncate, widthOf } from './text.js';

export interface Column<Row> {
  title: string;
  /** `compact` asks for 1.23M in place of 1,234,567, when the table would not fit otherwise. */
  cell(row: Row, compact: boolean): string;
  /** Numbers are right-aligned. */
  numeric?: boolean;
  /** It may be cut to this width. Without it, its cells are never cut. */
  minWidth?: number;
  /** Where to truncate. Default: in the middle. Use `end` for sentences. */
  cut?: 'end';
  /** It may be left out of a narrow table; the highest goes first. */
  optional?: number;
}

export interface Table<Row> {
  columns: Column<Row>[];
  rows: Row[];
  total?: Row;
}

interface Layout {
  column: Omit<Column<never>, 'cell'>;
  cells: string[];
  width: number;
}

const GAP = '  ';
const MIN_WIDTH = 7;

export function renderTable<Row>(table: Table<Row>, format: 'table' | 'markdown' = 'table'): string[] {
  return format === 'markdown' ? markdownTable(table) : terminalTable(table);
}

function terminalTable<Row>(table: Table<Row>): string[] {
  const exact = layOut(table, false, inert);
  const needed = exact.filter(({ column }) => !column.optional || column.optional < 2);
  const isCut = ({ cells, width }: Layout) => cells.some((cell) => widthOf(cell) > width);
  const fitted = excess(needed, 'width') > 0 ? undefined : fit(exact);
  const columns = fitted && !fitted.some(isCut) ? fitted : fit(layOut(table, true, inert));
  const [header = '', ...body] = linesOf(columns, (cells) => cells.join(GAP).trimEnd());
  const rule = styled('dim', columns.map(({ width }) => '─'.repeat(width)).join(GAP));
  const total = table.total === undefined ? [] : [rule, styled('bold', body.pop() ?? '')];
  return [styled('bold', header), rule, ...body, ...total];
}

function markdownTable<Row>(table: Table<Row>): string[] {
  const columns = layOut(table, false, markdownText);
  const asRow = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const [header = '', ...body] = linesOf(columns, asRow);
  const rule = columns.map(({ column, width }) => (column.numeric ? ':' : '').padStart(Math.max(width, 3), '-'));
  return [header, asRow(rule), ...body];
}

/** Text that Markdown shows as it is: no link, image, HTML, emphasis or further cell. */
export function markdownText(text: string): string {
  const entities: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
  return inert(text).replace(/[\\`*_[\]|~<>&]|:(?=\/\/)|(?<=www)\./g, (sign) => entities[sign] ?? `\\${sign}`);
}

function layOut<Row>(
  { columns, rows, total }: Table<Row>,
  compact: boolean,
  asText: (text: string) => string,
): Layout[] {
  const body = total === undefined ? rows : [...rows, total];
  return columns.map((column) => {
    const cells = [column.title, ...body.map((row) => column.cell(row, compact))].map(asText);
    return { column, cells, width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) };
  });
}

/** Leaves out optional columns until the rest can be cut to fit, and then cuts the widest. */
function fit(all: Layout[]): Layout[] {
  let columns = all;
  for (const spare of all
    .filter(({ column }) => column.optional)
    .sort(byHighest(({ column }) => column.optional ?? 0))) {
    if (excess(columns, 'minWidth') > 0) columns = columns.filter((layout) => layout !== spare);
  }
  for (const layout of columns) layout.width = Math.min(layout.width, terminalWidth());
  // Where even that is too wide, names are cut further. A number is never cut.
  for (const floorOf of [narrowest, (layout: Layout) => (layout.column.minWidth ? MIN_WIDTH : layout.width)]) {
    for (let over = excess(columns, 'width'); over > 0; over--) {
      const [widest] = columns.filter((layout) => layout.width > floorOf(layout)).sort(byHighest(({ width }) => width));
      if (widest) widest.width--;
    }
  }
  return columns;
}

function excess(columns: Layout[], at: 'width' | 'minWidth'): number {
  const widths = columns.map((layout) => (at === 'width' ? layout.width : narrowest(layout)) + GAP.length);
  return widths.reduce((sum, width) => sum + width, -GAP.length) - terminalWidth();
}

function narrowest({ column, width }: Layout): number {
  return Math.min(width, column.minWidth ?? width);
}

function byHighest(rank: (layout: Layout) => number): (one: Layout, other: Layout) => number {
  return (one, other) => rank(other) - rank(one);
}

function linesOf(columns: Layout[], join: (cells: string[]) => string): string[] {
  const padded = ({ column, cells, width }: Layout, line: number) => {
    const cell = truncate(cells[line] ?? '', width, column.cut);
    const padding = ' '.repeat(Math.max(width - widthOf(cell), 0));
    return column.numeric ? padding + cell : cell + padding;
  };
  return Array.from(columns[0]?.cells ?? [], (_, line) => join(columns.map((layout) => padded(layout, line))));
}
