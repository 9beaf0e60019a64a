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
pace: 60
sig: x1MYKOagUp7lSvvWtiGXZx07upNyeQ2zpeDCTeoC1ZS0AcUvp7vEAdEaDOjzZgII1kim9ZauwWvDn83vjmTZBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: DZLRYWqMPxdoBbiT0P1p6nTIwJT5uCGqLIs7tEaMSuA=
salt: RFu+uC6CJY9ER4EXhi4X6bbcFkgcGHnaoCQHveELwrw=
lock: dDkMhFC5Q6JnsSC1/d/e1WdHl/bunjmaUuXXiHCAtLE=
joins: ZPY58wwclpeGtYk1QkXq+3eXmP3F1unqUPfc3zkDKuU=
sig: VplkZVM8RCUYz8stxEOY5Qf0JanuIrw4PiAbDiamLYi23tGuGJMs9xPOD96hvYT14eieNordnkacCKrFRv16Dg==
---
remark: claim
number: 1
date: "2026-03-01T18:05:00Z"
seat: east
game: ZPY58wwclpeGtYk1QkXq+3eXmP3F1unqUPfc3zkDKuU=
after: 2
sig: Njhplg7Lvpm8WcTu+Cs2V1EKq80ZWugNYw+6VoOLYPhguJal82qq2rq2UrgUN1SlyioyRwPfrmJ3D5thZGYKCg==
