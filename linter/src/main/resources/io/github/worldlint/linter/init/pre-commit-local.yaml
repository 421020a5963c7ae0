- repo: local
  hooks:
    - id: worldlint
      name: worldlint
      entry: worldlint check --changed
      language: system
      always_run: true
      require_serial: true
      verbose: true
