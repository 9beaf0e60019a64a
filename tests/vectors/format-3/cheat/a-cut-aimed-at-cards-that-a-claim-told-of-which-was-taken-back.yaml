---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 2xzXUgBuhup48WMv3JoyThf3uAEKR5vD9e3j6NG5Qfg=
salt: yl4rWNfJxvW035ibadM1vrR9VD0Qsujvfsu8esJ5oC8=
ruleset: '{"cards":4}'
sig: 0pt+wI3Ja5dph91U0KLMRViXupfwsEQ10FeycvvU9M37BycHhamnzXV67qGNWxzPr07ixqN9GyCNQPzK+vfpAQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: h0NGsnYA8rLB+ponbzfsc1p6uv+/mb5jkQq3IX2uYuA=
salt: D+RHbZ8HVyAc1nLBoSkkfdS1ZdExy/ooepG9d0mjE4c=
joins: Y5Iix6jWknCmsWoSM1V7ZMC2jkXPD69ejTCJ8cr7Yo4=
sig: FbSPrYzRmC/7tu869WjbAtcN9sNDRdcVekvqnNPpxs3dXceSyhzyocQTBF96MlPH5/v0zs/h4G/82jgqb4SzAQ==
---
entry: 3
seat: north
do: shuffle
prev: IGfn0rmR7eGw7NmFcNSbrXV+czaM/dWB4PgcS/Yf7pA=
tokens: +JQxCuXVwmZQpthdBNzfGofJ7iNdyWuzm67yrJHRQ2LAsWtCTQ+KZ4A2n94xE0Zg/tZ9Z+gVwsF30P8/Nwz7dOAdiyuN9tGGnVyOladPu9bKJJvi/EYsZgg5dXD03a8vTqcxYdfRosILDOEpAeUqfaHpsSJaT0euS9lSv0WMlVM=
sealed: AYzqK56AMx0/IhoohS9OP0t7bs3fW7MwAsiIWW/ulC6Y+wZWUKMlIKL7Kmg6YU8YwXXTrOEHzzXboTEJi5pfiIBd2MLs0oUUgyi6sA==
proofs: AAABAAwkH4InimeXTXRV6USO9MtawBhH7FmAT0Sg34Fgq5wlBu4bKC7idHq8YoP+Yc7mOdube3lx0QZsQBs+mWwyVTUDzJwCqlJgNi7hMx06YytIl3RdEyiMYn4FC4KPld6lqg4CqSZhaM2FibYBsUW5WU0aOB53A9WeZ6F+BEFQOk+tDvv0lxSoYxZBlXEiVOOlXvZMGLEU20EA8DoAJvRRf2MLIFTKgq1d1sArDmMTTJTrkDEV8hta4i95V1AWYtdAPQgDOyh57aU1cNREfWD32RDLyOQ76lCUqaAQjWmx0wDsDBoBUiCVHrsURPYB/WfNaFsokEU2nF1X1MQjht1wNpU=
lock: eHa3tDR/670oN18yOvv45veZCuX9rG7fGRZSkPvr1IY=
sig: 2KpGXlvE+2s49caPFzuUdyuDcRf6bo2aCxmAsiHX6h68mZx9gCik1xlgYGVQCvnluv1y6OC214oBq936t3oeCg==
---
entry: 4
seat: north
do: boast
prev: ctcxPHErvPgKNPT9x/Dqr8f1XWSsOzzifj0hVQDqaWk=
proofs: AAABYA2I1YyoeozWD+SmJfLfv2msjOma9m1J4RvyfaLavRm1BSDZaV+6a+Lt1e2yl83iZvA25XtV2fFwdT8EIar2ZAELiLoyPKFuQwYxYY3xnO/4QwXfmMRAE+I2k+SxCCr4og3OMsfH8IPPkz5/Pi0ktpoHPwppwn1o2iQpK81vWHsVASX37fOFhoyPj40usx/h3HCOO5wzUGptG1U4U5KhaBkDuS8uFsgmd0xMCfsWX8wdmWzF1lz0kWlVOS/NgXglNw3QTqHSYfpIF2IKn6Doid5HWmVDmrsnrcZpoRBluEaOBmFJVwrMvoAOvT0EYZGa684sW+AnaQqj7GRg5Eiyh9EEj5sGSTxk9oLseAzPzXsiXORxnkLfjPww8x8TY5phtgefZRKckOO6589qHpwAo+MaGvJvjPjmhzx6ekDawLjgAbOX7t3Idd9N83UZMWGwtQyQGiOk5Y4d+QFCH2BlxN4=
sig: /oFL5CkFHQtvANMqYa+dgUB94zzpWEEKjyTguKx+sG0QvsAfOUfOZxYda883tOt//yJ9lzICZ3C9sOUVkmbFBA==
---
entry: 5
seat: north
do: pass
prev: h6dB2guJ+K+QaoByf2/IeNqqhFJyiBovrE09aFvQgG0=
sig: nJWLFLS7hiuuXxHZG+2ulHEQLtQcY0FAwyQFP389urlQFuXm/TkEQcBnMrqyPVCCKYnjsfGNBCGvqvXF8/iUBg==
---
remark: consent
proposal: take-back 3
consent: ckTq1o00C0hyzSDyPOmKki+qH02pkJnlEapsdODAGtZcP2LUZxjwWv6VGVPmee1S0kFl4WyydQ7Sx/nDv46PAg==
seat: north
game: Y5Iix6jWknCmsWoSM1V7ZMC2jkXPD69ejTCJ8cr7Yo4=
after: 5
head: tSKwTPqqc6MmJK6rd1zqdxpFs1KsqGII7TmWEMnW0x4=
number: 1
date: "1970-01-01T00:00:00Z"
sig: /JaRgw5RCUA+rkWoy9UxMoWCcs7YpZMABKNg3n93c08QGh3qfC8YZSvCA+msbetiyUmal6YtH/9eVkIa8Bw1Bw==
---
entry: 6
seat: east
do: take-back 3
prev: tSKwTPqqc6MmJK6rd1zqdxpFs1KsqGII7TmWEMnW0x4=
lock: 0KUNztotI+k5qSI+KxZSt+Hi7S5TKfE0V55fsdXJL0Y=
consents: AHJE6taNNAtIcs0g8jzpipIvqh9NqZCZ5RGqbHTgwBrWXD9i1GcY8Fr+lRlT5nntUtJBZeFssnUO0sf5w7+OjwI=
sig: ocJ0dBg7xdTXkw4+TOFpEy514KyVReZvSegGpXUUuSSgAMR+TjIbE08tJg67WM9rHBRzAefvP73NK6zJ4YrtDQ==
---
entry: 7
seat: north
do: pass
prev: X9mawp9FuT7CSjbCMO6YshjmlhmLJeIfPsZTZuqvzhw=
sig: +CaoQARjQCtM4qhCj13K8nf65HdEoz+Yfxf8+fecWJ4VYVms/Dge1maYyn5KwiyOVeRUsyGXxeQffBwjSDCcAw==
---
entry: 8
seat: east
do: deal
prev: Yt9idtuzspy4OFwWSeIO/q6BZBhsG0e/17tNYH7mb28=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: W9zTFwUsIMGObbjPsmGDlodMqfb+oBlnLwitaMhRGQG8w8I1YrY5bGktpSaTlLSQRBSA8GAsXEt+mLmTi5aFBA==
