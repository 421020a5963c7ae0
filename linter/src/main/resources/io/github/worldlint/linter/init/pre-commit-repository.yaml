- repo: %s
  rev: %s
  hooks:
    - id: worldlint # or worldlint-static, which generates no chunks
