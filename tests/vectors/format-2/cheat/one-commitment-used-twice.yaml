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
tokens: 7MMKXTtlTm7x1G0hFk5n7PnjJGa2q/7br2PAsG7WUGTswwpdO2VObvHUbSEWTmfs+eMkZrar/tuvY8CwbtZQZObWO7R+XUh1Fg7jTSWDA/cMEBtP3qbszUAsJ1zZSpJLtmNZUf3hSJzOZxDOObX3JbjrHB5RExRNFAaOqvG21Do=
sealed: VXs6MgZDQ5cl6HNjeIwt3dDQOKHxm2JNEqcBB7eDbRN2s+IO9M6UNBjiA8EiV41tJ9QSOCuycKRgYBpPKphF1DFJy4JidRPbrWNyLg==
proofs: AAABAAlGOqVvu8LPUUTKtq2Yn8BczBiL56cGMv80z22m2q3nApOOc1asr1HVDtCj4hirS4R/Q7sJJPkEbCXb2fu4nG4ELaCG2N8KAVLzhs4zynjKZSXaDXufHK77kGkzpA2uVgdsL3ajQsSG7Q5rWUCVUKbD+g7VUAPsDeQFu5NSjjcrA1w+mXMajp6jp1o6gmazggcMpumO4FJ4mCmwrSebs/gIFEFhxGD9AJqE8j4Q2w9J8HKsztFBlWmS4J7nHAbVOwmruKh2MY26JQUDqkSPe6VTrDfxPp+RawZDCjFzggcvDdmR74yDCrFjtfqY2S0l/S+2p2/yTm1HYBSu59DA2zM=
sig: 142OKpMKcdF8h5c+JkgTYjuB7WyKEXT5yQSvN8ieZPpJNgXj1jZz0/NLZnFVVrMubWuJ4klBCbVeKbu6ipuMBg==
