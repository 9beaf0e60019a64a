---
entry: 1
format: 1
title: four
rules: 1
scenario: evening
seats: north east south west
seat: north
key: 7ZNgZKFRdh5/ucZJqxK5WGIoJd4xY+IIjsJP0C4pc38=
salt: gdGp4V62uslvxvWHSnvLKL092/vl/hqXuJQkCx5QUig=
lock: unyvdCepeozGqt1BWBCkqcAzz6WogUTPizvgO1aBEgQ=
ruleset: '{"cards":4}'
sig: cyrzEVRwDR/XG7SSlxlUT+7XfmJHteQ+9Hc3gKfoMnnpNibg4y/X0iCfllZGW59lUMbfpwkXCkp50xTHq89UAw==
---
entry: 2
seat: east
key: IR853pv5+m5VrWIxq4OP+S+dZic3H0KiU6nosbk+JJ0=
salt: bJe8z39S0XXyhzL7WeZv+4QwtoYiwuNx2YHa2HeXQBQ=
lock: lJCQ+TokL9d9BMg10OQKvCZ/rZqe/PraYbhvy/oz6K0=
joins: l/RlZhK1K63a8mwe+H3Ujk+fVqD5zAFAKxU8e4u4Lco=
sig: 0w77ty1iBvtjOthbYfHydHn8TPMeiUKtSsNXJpT9l+j7SmIfBzHXUefanA9cyzmzwDPL/stTsNwKB9wgV3mOBA==
---
entry: 3
seat: south
key: Ba/aGZQfI7LmeynjahPMXzeQ24mbRSHyERTIJY4tShI=
salt: xdRH0ZlhN0QH0WXuJuHbpK9L2AWsl1EF8uc/1OB5QYo=
lock: jQsi+QmbQf/Lmk6JwQpo2xKPhnm+aNtwV8qzXRjSX9Y=
joins: l/RlZhK1K63a8mwe+H3Ujk+fVqD5zAFAKxU8e4u4Lco=
sig: CU5JR4fRTTN5jm3sxFUquvP/qx9znPvrWK3wjjKvjGY8DMkefSBIvyBYsFx9H1TSDx4873/Wznp8/etvDmpmDw==
---
entry: 4
seat: west
key: A4+Cahpn4fEeggqHOCvFZTKe7Rff9++i/SvuiUoXu94=
salt: eAeITJA7aNpFPkkaTTxQLe1p3sDDY8+QsJime6uJqPo=
lock: meSxV+/hnN69/t5l6sU4C1Yz/o38o9ALZ+e2jkEnOUM=
joins: l/RlZhK1K63a8mwe+H3Ujk+fVqD5zAFAKxU8e4u4Lco=
sig: X17ZOywB9tkn2RjOspwhaAinOi3kOorP/zAtQpZYVYnUh2Dxkl+DuCnVPz5J4Sz/lqvbBIyFyPNUoQ77ytFzBw==
---
entry: 5
seat: north
do: bid
prev: 7+GzUdPBkQMuGxWi/kLiO7oqd0/xjhh7TCJvZWcQhb4=
tokens: Wkw7K65F50qzwGNIz46BltiqgNg7r/OTqhzJjWGvt2I=
sealed: RdtyGuHf+8Ffhuc9k367MrpzZ2kLhIBgTvLxQTQTPdr7i3Lxl485eoEpSgJa0AraHC+iURvLwPA5ZZCT5Y5pjiGm+NMqGdpJqg==
proofs: AAABAAceMVG6Xj2tploygWKqReTdqxh0WwLZ7RhKiCe9UYkqBgN6pB+w3gVumz0U3e4eyBeBcydKwuXAV0ashmf/2AQILy02+gKqEAwZpx6SXr+89APgbR969xMm2lijJISYAQSRhPnLIKSJgB4eTYKk4CXu26XW8vneQn/nJH9zA8QACSXnqTuOdH+l/6nyZg8EZHXcbMXYA87ao96dh/ePLRIOtC5Ket5HCHcWmOl+oaSb27WL6xB+dkMPG2+0U65Fqw/WVLDpvZeg3VmV3jH6hVPIN1+O2WhLQemdBSWWgo4QBtelYgimISHODzSQSeCl1+4/M+Ja70nMWszetjnPzHw=
sig: zUBGNEeips3ocJnGSB+XviIwqLOtyvorvyXFIC4Y1DyW1uY2hZx3uqOmugi9bbB8vUYZ+WWu+/T+Yy3bzUBSAQ==
---
entry: 6
seat: east
do: without north
prev: BhM85OJySk/7zLbxR0v+c3lZpjmIDQIF/3W6vbftsRU=
opens: Ao//6NZivvhShSXaOSkTOJ6VVNQ66PU3RzsLSnwNig8G
sig: cVlCPWrzTiQY5tWzSJoAqWHFMluE3ni7HyoJ7tRH+dHeAYwko09xME5mOWdnL8gDbIbCbHa0VR3rbozC08RwBQ==
