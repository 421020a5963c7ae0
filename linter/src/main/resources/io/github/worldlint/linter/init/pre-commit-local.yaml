- repo: local
  hooks:
    - id: worldlint
      name: worldlint
      entry: worldlint check --changed
      language: system
      stages: [commit, merge-commit, push, manual]
      always_run: true
      require_serial: true
      verbose: true
