import { html } from './html.js';

export const STYLES = html`
body { max-width: 880px; margin: 40px auto; padding: 0 20px; color: #1b1e28; background: #fff;
  font: 15px/1.5 system-ui, sans-serif; print-color-adjust: exact; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 36px 0 8px; font-size: 18px; break-after: avoid; }
p { margin: 4px 0; overflow-wrap: anywhere; }
code { font-size: 0.9em; }
.quiet, th, dt, small, .legend { color: #5a6072; }
.warnings { margin-top: 20px; padding: 10px 14px; border-left: 4px solid #f0a829; background: #fdf5e4; }
.totals { display: flex; flex-wrap: wrap; gap: 12px; margin: 24px 0 0; }
.totals div { flex: 1; padding: 10px 14px; border: 1px solid #dfe2ea; border-radius: 8px; }
dt, th, small, .legend, footer { font-size: 13px; }
dd { margin: 0; font-size: 22px; font-weight: 600; white-space: nowrap; }
svg { width: 100%; }
line { stroke: #dfe2ea; }
text { fill: #5a6072; font-size: 12px; text-anchor: middle; }
text.y { text-anchor: end; dominant-baseline: middle; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 4px 0; padding: 0; list-style: none; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
rect, .legend i { fill: currentColor; background: currentColor; }
.series-0 { color: #5468e7; } .series-1 { color: #1fae9f; } .series-2 { color: #f0a829; }
.series-3 { color: #dd5590; } .series-4 { color: #54b4ee; } .series-5 { color: #9a5fd9; }
.series-6 { color: #83b23c; } .series-7 { color: #a9744f; } .series-8 { color: #a4a9b8; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 0 5px 16px; border-bottom: 1px solid #dfe2ea; text-align: right; white-space: nowrap; }
th { font-weight: 500; }
tr > :first-child { width: 100%; min-width: 9em; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
tr.part > :first-child { padding-left: 16px; }
tfoot td { border: 0; font-weight: 600; }
.meter { width: 120px; height: 8px; }
.meter div { height: 100%; border-radius: 2px; background: #5468e7; }
ol { padding-left: 20px; }
ol li { margin-bottom: 14px; }
tr, ol li, svg { break-inside: avoid; }
@media (max-width: 600px) { .meter { display: none; } }
`;
