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
tokens: /EvfbrayLKp1QLkNCTWvDnrj4A+/FnejZgl8fD87GRWsj62rBEE3EtyfTbOiGXacTElbJKM9cS3TI237FahmP6RIdzJlX7cWawNqUsCZ2qisRZI8eJPxcw9CVvnH4pBPTrzo3YFbZ3f2OoLbIl0t+V2DuFN1ewToYVqZjKZRlh4=
sealed: dO847caSUkdGJyJOMDCvyipK1VZ0tsjUWntnqIEqKYLgK+NorOV3yoZ7ADxyg8oJAjEXjPrcy/2yMsiQbZVOE9JHy64+Fw8h0MFcHg==
proofs: AAABAA9SYL7JwgbZCECsXtu/5P9b/35WOwA1s46cAKlxPRbbBVsFBmvM5usQsBLpxXyPAi4qwQEVcdg6V18RgS6zkj8A+AWJfDboXcaMRac3lNkNcHfOlxMznSZlwzmHup6CYgdhDQFN+ujNAX3QNy5eF1Vqum6xj3JQ8D0iqI1W78N3DXWEPuWj0B0vflbZ2tkkzcGXPrzaS0LAtFyHCbQPHyAB3wsyzbTVON8OCabWngIpNmAO/WaPNYSbmTeQgJ0KwgyKAFOMR2FtlKQs4G21Wq/0mqq6h/QkfwvnatpNoSCLBb88ggcEnymEKji9QKKM3LxpquLXDeJ8g53ouD4bS3U=
sig: JiJu2IDa5Lc5Wh2KG9x6bpVcR49fCB3DZkKJWruW+J3oMenifJOn3pxMnSiFVaXE4GEWTF6j8CEIzzBnxraICw==
