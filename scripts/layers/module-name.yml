# The `a` of `crate::a::X`, also inside a macro, and the `a` and `b` of `use crate::{a::X, b::Y}`.
# `super` counts as `crate`, since it can lead there.
id: module-name
language: rust
rule:
  kind: identifier
  any:
    - follows: &root { regex: "^::$", follows: { regex: "(^|::)(crate|super)$" } }
    - not: { follows: { regex: "^::$" } }
      inside: { kind: use_list, follows: *root, stopBy: { kind: use_list } }
