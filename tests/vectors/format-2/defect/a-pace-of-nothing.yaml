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
pace: 0
sig: iZSQ2rGw1C0KYqaSIBWS2vkCnJdtOZPywHov2eKgb9bWLRFnY5Rr2Wb7FBcOXJnUWvcfFzYyl8xD0ZU4IguNCA==
