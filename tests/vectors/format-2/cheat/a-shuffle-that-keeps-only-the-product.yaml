---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: jUBNSP3PEEuep9oTl8vCYK/1HDFbJHfKi2yO4Qi0KC4=
salt: Ula29FW2irkav/0RF5pK6A9LX0yf6D4vtseees/L4Nk=
lock: GpPJ9qO0Kj6dpJb9t84hqaFfryNHSYAyhMM7+ApM9wE=
ruleset: '{"cards":4}'
sig: OKea8d8qr+J/iAGOlDW0ys9yOTBGCQ1RvgV+u+X2lnsu5D3BkiIuDIfvn+yTZkec33WMiZotb7rztdFrP/KvAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: exee5wpSB6LzC74ZHtv4ALar8BlcMVSJlhvNUQhkQiU=
salt: 8YvghOZcO9KeP0ooAeWSaHHfLmvJU8A2XU6fZUoA5Zw=
lock: 8ym/uuWQ6oEmvuJ7cu2N+1zUxHJN9lqWymgah8Z8pNY=
joins: aBtmjrbzQbdj3zR6TAuHJXA3qAS9QJH0KTCqZnV6tng=
sig: kb953iu8lQTyIHSdKQxsvAE7f7UvFSbY6Rs6IGmbi6fIROhnIZROq+4KRuEEdrtz873vANza8+6YVaFnwOE6Bw==
---
entry: 3
seat: north
do: shuffle
prev: 04+r7pmxIuZCLrcuNF+4tAJQrgen2tHKYi6gkIu27No=
tokens: nhsixnjrgzroz4D065yHLPb4KM9jqKqkOhZLotMcVErCKVq/YqHtrjHHFL73IRYLSrWRI8rVIej6WTBDXSAUcey4HFa/sRjs838VXbmqI5NSFdIi0czUmxo/vlyoU65MaA+g4Y972yiQp5fAusMqn+xhnWgutD79U8axXUTYogY=
sealed: +VYKqDHR+T3Hy0Qh8g2AVKtkBvZGB6ScK+wmz4Rtj5/tJBsPLzQqt+SF7F7mFGdubviaAfrzCEoow5mP1rKvUiiMDcsoS/nColQmAg==
proofs: AAABAAX/nWYkBgJHhNrx4MpuCQLcQ6/Vr6Dw2MjQvEEKHQb8B0wKfPVYvGv2YOPh1kGNnasmSF45weyN7/6r5LklbIwDDTruK4TGW2WbWJtlR2cemf+y1jcU0tQqa2GsplqFJg88ftK1ejkR4B5eOgPsfX4mEzdm9phG9d3F8F4dOjcBD8Wlx/ynP19XawZO7Rki57iLBnfBUwd5RXPvGXqy41cMYUwZvybnxgAFCJe29W0BmuK4EfsJfdM1Ijm6i/hfOQSDqpuGxUWZeWAqeMHt5hTkiLoD0j8a4WETMdwG8HmAAYdAZmAtP+K/8EsPc4UGSt8A6psvA2A686anSyJW/Lk=
sig: RXq+EXUHl8PNQn7nNxku+Qqho6auq+DDVayDJZk8gX2Pn/UscIxQ8rLip1Om5V3hIMCspra/xm4uTPQGU8SyAg==
