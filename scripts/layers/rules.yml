# A module of src/ may name only those before it in this order, so there can be no cycle between them:
# model < source < formats < cache < repos < ledger < context < pricing < config < report < explain < live < guard < request, codeburn < wasm
{
  id: model,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/model/**],
  rule:
    {
      matches: module-name,
      regex: ^(source|formats|cache|repos|ledger|context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$,
    },
}
---
{
  id: source,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/source/**],
  rule:
    {
      matches: module-name,
      regex: ^(formats|cache|repos|ledger|context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$,
    },
}
---
{
  id: formats,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/formats/**],
  rule:
    {
      matches: module-name,
      regex: ^(cache|repos|ledger|context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$,
    },
}
---
{
  id: cache,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/cache/**],
  rule:
    {
      matches: module-name,
      regex: ^(repos|ledger|context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$,
    },
}
---
{
  id: repos,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/repos/**],
  rule:
    { matches: module-name, regex: ^(ledger|context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: ledger,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/ledger/**],
  rule: { matches: module-name, regex: ^(context|pricing|config|report|explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: context,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/context/**],
  rule: { matches: module-name, regex: ^(pricing|config|report|explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: pricing,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/pricing/**],
  rule: { matches: module-name, regex: ^(config|report|explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: config,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/config/**],
  rule: { matches: module-name, regex: ^(report|explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: report,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/report/**],
  rule: { matches: module-name, regex: ^(explain|live|guard|request|codeburn|wasm)$ },
}
---
{
  id: explain,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/explain/**],
  rule: { matches: module-name, regex: ^(live|guard|request|codeburn|wasm)$ },
}
---
{
  id: live,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/live/**],
  rule: { matches: module-name, regex: ^(guard|request|codeburn|wasm)$ },
}
---
{
  id: guard,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/guard/**],
  rule: { matches: module-name, regex: ^(request|codeburn|wasm)$ },
}
---
{
  id: request,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/request/**],
  rule: { matches: module-name, regex: ^(codeburn|wasm)$ },
}
---
{
  id: codeburn,
  message: A lower layer may not name this module.,
  severity: error,
  language: rust,
  files: [src/codeburn.rs, src/codeburn/**],
  rule: { matches: module-name, regex: ^(wasm|request)$ },
}
