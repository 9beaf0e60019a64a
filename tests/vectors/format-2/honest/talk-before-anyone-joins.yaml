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
remark: say
number: 1
date: "2026-03-01T18:05:00Z"
say: "Anyone?"
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 1
sig: 5C/DWyrHzSeInlX0Zgtx/2VAw3COrNpMenQie/kZyGRlnBFBfR6OI40RQSmqHFjQ5jMPl98Jm2T8W/pL9o4ABg==
