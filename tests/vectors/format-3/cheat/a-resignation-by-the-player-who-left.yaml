---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: D6Yo0cOKC2AX1S87pou9CxJxNufb9sH78QDHAhZ2b40=
salt: +bxbjfISvsBN6eOV+t+04nnMIwTkV9Ih1MVT8B2/Vj8=
ruleset: '{"cards":4}'
sig: K+cstQJ11iDE53jfCFl2vKni/k7mU/9AWkav3+bpPaPhntt9gQMPV3bB0GIXZUCHamHmDyh2CgmU+O7ujvLYCw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: d9K1KMI7d4zHv4TgKgCCF2ytIP/1p8zTQc/gUP1XY3k=
salt: sfAhIsVhxMv2E6WLumwoKSeZtbnf1pIJW8VSeXp643E=
joins: xgF521GKu7fCN09G8RoIF2UIiIbooL79psKLzi1JAZU=
sig: 6kVcb5uL7wngc8YAWmKvzR9Ory6S5MsZncU4NAtBlHk13PxNN6SCX1tIvoE5aUGsU0I4+9vmY0qJ+yJnNHzdDg==
---
entry: 3
seat: north
do: bid
prev: dLFiBdZM3MWziHE4/tKNdZP4hn3lpvZtqthhs939RDo=
tokens: Ahht/ImEfdex5hFrHTdkmwudcyfHnnqKoaXXgQIhDWg=
sealed: LbaJKhMuKmD4Erzl0gsY99GW99oOdLN0jESnE957lW1NKICmKQ1IV/dBX81oZ9ab2wgceKFygjscO4g9GF2Gr7atYtYcc/sntw==
proofs: AAABAA1+woNUt/QhM6igOZ4hPyfE88p/c3hPLG1IjqwKCtPhA/6jFuXFUQ/q57B5iAtTx8HuMNTp2Y4rjNLdMVJqpP4KOPkWE/D7auTdWSagVNPE4yE4gOkT2ZsP1P8mhmIeCAFSfOXUAqWCyyoauJNmQDGU+1aGRkl63MDSkRQmLKznDteD8HeAj4z34akV1IzDY/piT65/blcbqJfVUbAChlQErnMQHmH/+itqtChoo3TIHf1UWMPmvDi+Hihb7kLHagEN2qBvPflE5suS3fifGlHbHGw8FQTRytb0mECBZl2vBMYFlhbtycq9ifnWKwTTcWYgo4v9GUZZdD9vh/YMw/s=
lock: jCeGUK1/fD5kyuYN4zwUP2b8+3diXktXmzq8CZDBZow=
sig: IEvnBMKvX6K/EkDJe+AGlAqY+bX/c0VcDHG0/b2Zemd8ijE6zqU1h/o64ieDZL5wt+ERcRV+Kss2v1opjbrlCQ==
---
entry: 4
seat: north
do: pass
prev: kDPIS26L7+YLhkgWGKHBdySaYtMNMHSR7hjtniWueqc=
sig: Cde9clRsmwE5p2Yn57TZaK65SYWItEowSn/WizMs3opk2GdCtPTcdxQXfgn0a73J3xwRt+bpR8UVqgXgkthoDw==
---
entry: 5
seat: east
do: pass
prev: IkTTLc7nsEBza8HfI4k6IxOWjgbtZ+ZBsg/4GW/JWjo=
lock: Z4MmEPEnOOeHUx36UNcfOuCWFSWOEp9UmYiDL+pWlv8=
sig: DJZa3R5mn26sg+TaOn8qY6OL8m2bpwWAAl26tWeUMimKw1wXurnvzpgfUEXzowI/x58rifaqGJzhuNR0n7kLCQ==
---
entry: 6
seat: north
do: take-over
prev: Y7v1HFqYVmPy5IBR5bGcPYUCT70Hu5Hz1Va3mHix/D8=
lock: mmEyezHh1bXim04m5ihYx3OjDt3J2v2ndQwKhgRyA5o=
key: TlEx/yNIsHHK9nxRZFWr7uI9PMctkZ0N2s2OIK8tM0Y=
name: Sub
pass: UVxiFFWvETUWEeBUKNcuyveBZu5d3FESeuXmKpJVgUI=
permission: XSgUO7JvXGB1l+B0QiYieEw7LwKGWLlgtGY/uQUioM9Y5cQCBV1wNTabV4J8mKAmTF9Z/54pHeh/tuXNSsDsCw==
acceptance: myfCeEyBjScypzi8t+7DCHN/ZK+MowoSN9LBpoQTpMDXgLtrLpE4I28ioS/6XOqvdRSA7DLlOssrFpKejYKcBA==
wrapped: s56ZTHUUwvo8hi2qsRBohANJDK4xpsffqFjAWYPRQzo=
sig: B1kCEzjJGvEVJLcB2aWblmDFcc9jmjIFVG71zlgZ5y/uTgHSP5UKmTYvdsDxzoF0vjmb1yotNwvvxRn2iPR5Ag==
---
closing: resign
seat: north
game: xgF521GKu7fCN09G8RoIF2UIiIbooL79psKLzi1JAZU=
after: 6
date: "2026-03-01T18:05:00Z"
seating: dLFiBdZM3MWziHE4/tKNdZP4hn3lpvZtqthhs939RDo=
sig: I3UBc7iA5lsm9wVY54RJsSQ+NDEL3WDr+o4wIfIfVEPgzt842y1TOugYq2oeRhnIg7zeLgo9dv0gzwCQYDHhCA==
