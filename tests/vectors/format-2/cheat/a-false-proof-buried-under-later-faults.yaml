---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: en4qsTdqcA5c3TQRP6RuBufSKtIb5WC3/gK3eT7BOwc=
salt: VPlwqETXl2btjU63SfSi0lBkot2ZErvo+dF6k2pcws0=
lock: 9gVQigln/UzbuLBRfqT4Vv3AvqF0RxXPourWZ4witrw=
ruleset: '{"cards":4}'
sig: iPtQHp9yR4SRthqdd0RxYYNt3PRpt0ZilmdESdLskIj9eJ1JoiV5a+Y8/ipuPc+Q/Y1JZkkX3iSvUHsNkuQmAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: IDWGgEQ+ORHvAjXr8vafrQna80OQA7TPhr1m0toUWxw=
salt: usEq2K7qqPLHfbR7glfKzefRLhLcv22odfOifatQGSw=
lock: xABM2iWz2vi/hBWxRLZ2augnAq5miFhHpoBLQpDahTc=
joins: ZhVP2Mqf0YEmkcPqunVXXQP+fV02xvNWZacJvAahviU=
sig: lqZslAAsU84xjkzHKvo27IJmgV82CMRha6OZJPjv5x2Zd/If21O0+qD0phA48aV8J6N24awQfsFkK3dELJy7AQ==
---
entry: 3
seat: north
do: bid
prev: BWaSrmkQdYM5yysvvoMz05RQ2QHdz99vxilyLTYIF6U=
tokens: ZOtwTYXAVSXKmi56RG6+6pT/wNrraVsNkGEKAMk35jI=
sealed: Q65zUvME11FgFhxNjK7OF0Pza0TEKYdMDPg1JvVE8995AOzHfG8GCzvCoZQCI8QTN1F//hdOuYbSX3wSCCGvV2eS1pFx4I2Ndw==
proofs: AAABAATRm+OyuLaHR8MxDEWMvf9MZzUxfxShKpxwbfLPGMSbBj5K8tMil7B4e1Olv0yrXeOcxnG28dwUaluRfJ1HifQCN9Kp5WcdK/Ga8Vo8bKjMo8c2r6AB5ipMk2/bv5LLtAR2v6yOuHWcSieIhkUOxiTN/sup1c7cDxpL21tNVVTUCJqaMhaCJLKi10MOfoUrTQSzkdDBsP/3Ey8Vp0Pz/pUJHTXDLzz/0/s+dXilDf0rQIopQlWCYAKQUFVrP3apVwHSsEhnMKp8GSibwvpY6avDmrEtpmwd96bzAY/RSCOtBu++Nu39chucaIHmpqYSftuluaTBAoMJ5hQbXrCtA44=
sig: vj80LhgP+b4avKn1PL0DiBSa3UPKSg3rILJymYHpvuf5WV5Ph3dVNK++8VaMoyYZiX8Ozyuoe0alzJg0p8eSDg==
---
entry: 4
seat: north
do: bid
prev: 47j4wFMDzCvkcVF9XP2XYxz0VoupIp3ssRvhMnLyKNA=
tokens: SKam0r6kaLoMBSV7m7UPG/5HaKt8JhQ4RvxKIeGF73c=
sealed: y8fCcWp34Z9ezZ482dEBHlSVFB/9KPsCgOP2ugH94fSdy2x4Tl+bCRRxc8WDw0E0uhs/SdEH0YC2ti+llUMC8w+axWpfin875w==
proofs: AAABAAHNL6Nsd2XZN/3moubGr3k1wGZCPDJOhzxiHQDp1kf+C1KtcfHgN2FLJDMjdmVFoVB9LK9O2Ha72w2seb3aSqIL0x0Jc94mhn0P8me2H45z/Ehi9P5SrOQxzUsJFeMoXw/SwZggA3wFVtzyft7sZB6eKPmquxk49ieafQ6l1kgHAbBMNzEYyEJCyJQ/LFSlYWdxr4wzPmDDUhgNHUOzFhoDvF17EoS0Tjy+JkEwoOUr2KBsrWNjaWySqsGBfM0ozw8h5NYt4lgd36b1UtYCdCoIzX/1Y4oIP0nf3VOMLpmXC9sEPeQQWoLTdBM+dVIoxCXHd5NA7TJsv7xeCZ/J164=
sig: T10SRjfZYZi6/nozlhzNdqwoBFqZ2uZeMF4YIIa4gwI3s0aT99IwQph/eTWjnNEwuV6W5EQqPqGPWgDZ9Z3wDQ==
---
entry: 5
seat: north
do: conquer
prev: 6e3qHzzITi5EZExKnkfTzu+ovVkRYF1fbF+T7+693+o=
sig: gLCmGt8TjmGSb66SyhkBzF+zCjH8vexUcMkbWkJbR4A+ON6+9rrV6iJnbdcPSvRWbS3txLLRRaQBIs3VYqDQBQ==
