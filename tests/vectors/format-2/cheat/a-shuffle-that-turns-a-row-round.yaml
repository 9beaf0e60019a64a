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
do: shuffle pairs
prev: 04+r7pmxIuZCLrcuNF+4tAJQrgen2tHKYi6gkIu27No=
tokens: VCZYEXzhQ/uzTRW4YJIZEQbcOkmY3VJxZ6Xh+DMy5BlqPdKv9uza5HJYR6p/HSMDIixysXzGHk0k5mUPExZ+MQaX+dxORbY7MAQU+FP1lYws3mAnE5jpJEpX3LcNMd1ogo4afA/19XHHOm06vtyotzR79FRONZ0vp+8wKlN6Ags=
sealed: Fuovz9J91ixXNKHk8zSPdo77SR+gMnLQJAuQ0vdjjaCcNVB3jJB7Uq5jF2c8LrOWAIvuvRCMxD/0YcbvcuBpHXL3EJxjbbENQpMsvA==
proofs: AAAAgA7vd/9ZquHp6gEDaColAC4ustLoXPB9BhwfMsOq2jLzD/IsDIH1Qd3iuj9z+3v9sVc713S4uWr8oHa2k83x45sHoUs9/c1BA5Vlf9bvHKT+qM/bqadwVMr/MXtYOerDhAhJrpHZAQt6vIywh2WBsBaBsGneLIX1OoYYBz6uixCy
sig: lmWFpEVNgqgbox5MoxZq8UROoUexdIRf9O3mAfcF+26agcH9QMBSCLWiqnabgNxcuo73f8pQdr/QjS4rL+/LDg==
