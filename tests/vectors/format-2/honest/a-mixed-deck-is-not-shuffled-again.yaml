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
tokens: cvJzjdIN3jM/ZqCPCw/qv737hH5dzWZum6NXzhSgoCUymL3T+JemHj9EEBYhQ0brBjWYnuBbIktGgsVquWAmIoa3rnJkMFNhgbDOE7iquPyz8u6yvqFC3X5/0rAwPNZJPPQeig4ptnWE7ZhUOe5vzCJJZjJCpMljA7Tc2pgVyEQ=
sealed: 4JxFqBYjkp7OeWXlu9kGejGnAP6UP3HYhDhxLO2zBqhMEHSa9ucxM8tojZ7q4oE0dFQRWe40UQPBt8YKizHogHD3DIqmfWQZew2a0Q==
proofs: AAABAAZoOOig3ruQY0pI6PRKqQlWnAFFs3F8MQsUnJlRYjJQBlmkDAnYtt5OnVoMmqHXypoBCov9Z7crq4S0Y+pE03MBj8NgeTaTEAznXS5t4OEoiVpjlfF/8z+AyLVgLqq/NAWgGeYjpJRcqWKLybBoeSIpfUiSIDQi0JaXRBDieDNWDJPRelHu4Lzk4pYXoMcE3yL1e9HMTM/c2aauxff1ktQLrWmdDJr66kWME0Ml16zc/FAi/x/kFEgklDgeYw9GZQiu6xi3g3EYASz48cxNfW6Kb2McOC5C5nVLc7PvYwDpCNEXPNOjoIeEWnRQBdwH9Me3cNGXKP6In5+JFkLklB4=
sig: 9uVAEBDRLIM991nhPGUp9f/sX/SWRAYb+uJjfbgVL3W4IHLu+4e/If2hgXyyqqcBl/hRJvlTrNPsR50JYkMaDw==
---
entry: 4
seat: north
do: shuffle
prev: Pu57Pc/tNZn6ON5256TfRBw13in2/V8udBPJfkhuJe4=
sig: oTV5kjF30DNfPzKsyO2u1ZABbc7vp8IfFgcvkD+lNBJ9EW9otcPBlqQR8OLkBm11GnUdxYt4JAUFcopdBBt0CA==
