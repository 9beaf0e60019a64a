---
entry: 1
format: 2
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: CKYeIfRWKKGSncgzoWYcA9rV3gjiVmHYcKRRBBH33kg=
salt: 90ZazeYRFOJ4bjVZ4d/N0EjEKrr1tBVmBp7HlhympBM=
lock: T18ZO9CC6CyHlC6ZmWYtVglFn7Xfs/rCZTXdKScLebY=
ruleset: '{"cards":4}'
sig: SFpZHHBvTuQThcjj8NCfW1IOhjcFHTRw2uboRyf97Rmnrnw2uIBIzCHXF8gLRpNNW1kDBaIhvBwz+MpRV3qqBA==
