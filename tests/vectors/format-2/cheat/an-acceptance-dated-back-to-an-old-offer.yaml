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
date: "1970-01-01T00:00:00Z"
seat: east
key: DZLRYWqMPxdoBbiT0P1p6nTIwJT5uCGqLIs7tEaMSuA=
salt: RFu+uC6CJY9ER4EXhi4X6bbcFkgcGHnaoCQHveELwrw=
lock: dDkMhFC5Q6JnsSC1/d/e1WdHl/bunjmaUuXXiHCAtLE=
joins: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
sig: iJM8iVzsNL3G6Bms5fEVJIr6bERQ/XfkB2IRNR/piJfxZunUMQPVkMx/Yb4AW1Sgls6vyFz2Iau5MTLaBdkRAQ==
---
entry: 3
seat: north
do: bid
prev: CtY2fzpWFPPOJhacEED0Ko3M3Lqj8582MAUuQHjtSFc=
tokens: Evqyz1whD3g8vKeRdij9TvQwcG5L2GMwrS9cHdDTpA0=
sealed: 9yVYncIhNJclf2qgo6cbYKLpjQ77z5sLoqVztrpx3rRcCz0xZRJLbjmiy8KEG83Mq8rMGrWSd1Hc7kfpdGReE3Bk39Nji+rnfA==
proofs: AAABAAMuNyrgZ3STi4Dz30HaBW0TPwcTSNF0hdC6NF/gmQ2lCPyF8FA4emP9X8EQzQimEfnZyfE6cBwAa943orh1T9gMh7xM8b8rVEInT1YV6BfY4w8I4WzSvfIt6iSgzeqhbAWeWozzMBohmT0lQBc4FB3cF2vri10efCJquMtpOwYyDJdLAbNyQOhXJ3g2IfnKUHEgxx9GjJpZtA6Bv3m3/UYF/jg0bkT5ptGfBajhfCl9pU9FGXrBxUZ8v2nSUmDdUQoB3h0A6KiIoe0F6iTAu/2CehmTvknKMXRWdCeWJmjNBf+qFCMipeZ0Q0kbPbeUsPMVdKJXOUDU0ZkToX2Wu/0=
sig: umW5IV1aYS82/jb7dOLevPgT6AyLO/vF5pEwrEDCJAHEeUP+DpPPqI1rD0sZukDy4K7ihCL0hL8sto6vxAiGCQ==
---
entry: 4
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 3hrzH3CeJ73B2mRqtmwKozTvfmjZUy38n0o0f/N/jPw=
sig: QyGAt3Hvundfnp3KMS83Ek460k7QsfwlV4JIVK4rWxvVr57OAEUaaxWAskc5X/jS0rQ95Bm55tXK1DhoGlRRCQ==
---
entry: 5
seat: east
do: pass
date: "1970-01-01T00:00:00Z"
prev: FNAcc4bsHiysf4VLgBLCeuksq5DucboyWIjlfJh8Ev8=
sig: /EZm3OGYnhrnX9Te9kelQoGmQrVBd9xtxVcadIEjIM1cF0xjKpej3wLEYh20ayItf4axAC2AA/7B56VL170NCg==
---
entry: 6
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 0C6nWXaGAy92jWYDjcAlz80+QbcK7EwLeOkspdkTeXg=
sig: Gpp2qoSKbR5b52Bl+rEn4LQl4S/sadlkProBqDK16Wyug29frAZ5q7Lfy56UVsXTV5anxOdfMVKrGbCTO9IEBQ==
---
remark: stop
number: 1
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 4
sig: dedzJAz2g158ZOkajJMkjSTtuOX5u4o1hbxH5sM3s3qEJtmtYx0urjD7BYcZmZLFqoumKxQt9WdJ61u21u+UDw==
---
remark: stop
number: 2
date: "2026-03-01T18:05:00Z"
round: 0
seat: east
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 4
sig: aOw/0IhmgJ1ioYixSUZ8GzRcZ7RZU5iyFO523MycUI+b8O8daqw3g6ckW0CH7HUFxC26obcmsP2/bVLws6c0AQ==
