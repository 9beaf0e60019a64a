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
do: pass
date: "1970-01-01T00:00:00Z"
prev: BWaSrmkQdYM5yysvvoMz05RQ2QHdz99vxilyLTYIF6U=
opens: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
sig: HFGjHqE/oRKeJGRVDhcG1I0W8WaCaX8Bmi3dja6/kock0BlRbhgF7Sw2jmkn94Tocw/aYXF33MDT4XodBn0pCw==
