#!/usr/bin/env sh
# Checks the packs that a commit touches, as they are staged. `git commit --no-verify` skips it.
exec %s
