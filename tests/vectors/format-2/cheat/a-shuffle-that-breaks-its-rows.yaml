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
tokens: uNLUVkTBnnsKxFoI0vCa6u12ndUAab0YuLTaiX3m8Q9MpCqLTm74N1C1EaT6xnX0lKYMv/PjyWlGYkTb57FcVWBOGum443hsjIR30fau3KikMeqj24Zb3g2ky5SHQPUUot7kXNS70f35z+0s1A3H1BXceF9b8DyB2ryKrazrpFI=
sealed: tRb3+Hrs9qmwsRsHLiFBx299MVa/DmHuZ8bsArdvTp3AJJ89uYN+VW/3st7M6pIiuG3Aw/D/BWt4/ySYvbM+cAuaO2JuQoUnOvfzSw==
proofs: AAAAgA4R8jp7+5QWdj49RbTXPKSJ0WtDK+r6ZWJrgLa3qqVaAWBq2zQd7+8r9LMh0GJQW0bx9N6RrmfbxmrWn95N4bkJoReNeOgMoBJzKF8Ip5UIvfrw8mFj5ZEScvNZ4UxM7gn9sQ95uq2q2GCJuroc1RQhwTUMwGroFSDBNlvZrIqv
sig: RmemUY7xUte5Es1uxezXdzqIuIDMkPvjcZIJ7AwfOcbyfygxWR0DQ1bzA8kNbYDQ55L5XdsT4BZlaO/Eah3IDg==
