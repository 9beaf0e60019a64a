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
sig: AJOKTsnjezRH5isl6qxm1N9leMQ6s/BQiWBnoCPwylmfYxPZV4lF7L8Ifr/5I+qRYJdZ6W85S0gqb/Af4ZJgDA==
---
entry: 2
seat: east
key: DZLRYWqMPxdoBbiT0P1p6nTIwJT5uCGqLIs7tEaMSuA=
salt: RFu+uC6CJY9ER4EXhi4X6bbcFkgcGHnaoCQHveELwrw=
lock: dDkMhFC5Q6JnsSC1/d/e1WdHl/bunjmaUuXXiHCAtLE=
joins: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
sig: rNnxNFhONpLfrcvL8c1QkQi9JcJ8+ZtM/+BG1C54lmVmu749+m7y5zkPhygc33L/jv0m0B6PClT0TytOkgRCBA==
