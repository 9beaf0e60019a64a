---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: CKYeIfRWKKGSncgzoWYcA9rV3gjiVmHYcKRRBBH33kg=
salt: 90ZazeYRFOJ4bjVZ4d/N0EjEKrr1tBVmBp7HlhympBM=
lock: T18ZO9CC6CyHlC6ZmWYtVglFn7Xfs/rCZTXdKScLebY=
ruleset: '{"cards":4}'
pace: 31536001
sig: 2wswaDWedUvQ6aXp7/zRS9pzhLvZhdCiGry9099hDBEUK8SFKk/7JVrX/Sj2W+RQ9n7CBcg9CLAgCx/GYKbsDw==
