# ast-grep checks the layers of src/ in scripts/lint.
ruleDirs: [scripts/layers/rules.yml]
utilDirs: [scripts/layers/module-name.yml]
