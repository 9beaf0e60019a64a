---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: CtK7V6Nd1hOJkpnnZKSDx/oSgAyvvbm54Xlmb+M9ZP4=
salt: I1ZDGrqK7tNESJDhVPiBFMcoabGYiUKLBrzKjNqi8gw=
ruleset: '{"cards":4}'
sig: yhYTcvCG+BLiFzaAd7o0V3TY/CVO1T3z8Uf40n3YxVqKd3ZZjeZcUcqK+n/TNWEWaHawjIwsmaVVpLJRAhqoDA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: TtD/QLHcAmE97Pur37cr1K+csG3iO/oV9VimH94eRJw=
salt: nHnqYSJoC/IwcL/GvwmshVmuO7MzWLijIdu+2fvJaJY=
joins: Nyc4FkSWwBORAV8x0I3x1Ia8vmonW7i7xIYWPxl/IwQ=
sig: PRl2cMS54zfVrd49Gnop/bwqNMc96tVmoiS2S4CJmsKBBAi/SD71Hi9TY2orAx0IO7uGLchxRyF1mP4ar28cAw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: NHs3KEIKZSvXkzoJ427zRqn0lZa+R1g2PdujVHLVaMo=
salt: /sgeczEA3tiuTpjZDWUv6AlVMFdf6sO6W+SwmbDZXpM=
joins: Nyc4FkSWwBORAV8x0I3x1Ia8vmonW7i7xIYWPxl/IwQ=
sig: 43QfvSUGXEVvcpvsTq8ofr3CmcMszN6YF5kmSKeWFlPvh19zU631CTEeg9F0KDhEgI1qQBVbfXAyJ6Xq/E4sAA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: oIDmwHzGPaBCWhzcs6V7E/cPqyKV6T/3vWxaRf5big4=
salt: UwZJS6uXh+n+1Z/K3I3QEFReGNQ1AcIcBiF17yNCgYg=
joins: Nyc4FkSWwBORAV8x0I3x1Ia8vmonW7i7xIYWPxl/IwQ=
sig: UhGwchlME6NbH1LkzPkfCy7dgNQXfLfMHUmVdpJBZuY2zXZk3ZGMeSpTJ6pn1m0j2cJcsjsiZg0f3P0ItbzCDg==
---
entry: 5
seat: north
do: bid
prev: 4VTgaj+ZdtIM5P2jvUUZrsd8nAbimWX+nU3mkWYAbQI=
tokens: BqLds+b60B4G+fQdg0saMcv8EFrdlai/+4LVU9gEMWI=
sealed: y1oCQDKHMW76HGzEDbVtQI8U4fdv730u/pjVV12797JQxBPmySO/Lsw4neXnhHqwJEWQM7VVKSt3XEmQumsjKk8VsJ7C5KXlQw==
proofs: AAABAA1wV4lzFnfP9UuwYNZfXutftE1hwo2rsi4kEgVjtZucAht2itD8L5A9pi0NBmq7FVAPJahm0PkuY5P4ZNrCQVQAIB7Wox4LU8Dsi4cCZsKw1cQHDybUKZ98uV2GYoXu+Qvu9xfE7aj0vUK2FXFoHX+kQ0MGkJKMjIGzD2P2O2MVBS5DBPeYgES8cFW1KYPh392FPZ8Rnp6HH/pmoqhWTuYHOzySq20l4dbz9Cm0Hu7yFhUlnsMtESBv4ikZD+bQmAmoZfrtHeJw+Ym1MQHTRzIoYbDdBv0zsP8VZXXB0/17Ce2lM8tmg6JlKdPsRMtb1LAc62LBEH8fXCk+9STNcjw=
lock: nj/0dt775I/q6eBbA/pH9r3k0s4UyAlcz/X77i945mE=
sig: 3N2XIfmtAy9WQxpwK0H5Bw/Q/yL6/MOq7P0Vi8Bq1cWKYrdCrQBMEdv4TNyOxXHN45+PmtwX3RXLPBQxwsRUCA==
---
entry: 6
seat: east
do: drop north
prev: yHdxd1NJ6Q/qlJFY5yqwsT+EL9tNr4Nswy6zU+1Gavo=
lock: GG/do4j/EclizTojfgOqeAmgpKWfMBxaoDehISu28Dk=
consents: AnIEr6tJdL0IhhfIayS16mFL1ri+DuW6oGE30RTfHzKjV7F2f1ufyf4pTSK71PI6Pqv5VB3vpfge/yfXrnLRfQ0DEhvSMsXShpEAtnb9V8R8uBITvg4DcgFuDbYCEuuZwE/x1rnjyzOZLgcG3z9JYO1qJ3/6hcQ6jP7mQp8Yx01uBQ==
sig: Dy/PoHsEDSzrpqCRz+wBf0g8yQI+HZsI/2N8l7EXExAYYFTq/MuwVWpo6LFmIUIbPrToqzAqOhDNhzau9U1HCw==
---
entry: 7
seat: north
do: take-over
prev: jVaxry6eIFIDxRiRhMZRVFnpM1AJFvi5I9Xgqq+Aw7g=
lock: XHq0a9lo1v+1MIuk+7Icqii1AUTCSQ2UrXwCe1SAaZo=
key: 2k11LSOb2Xm9MMmzo7s/SPs8Hyx6WabCuYcUsrZ4gXk=
name: Sub
pass: mj7eXh81jvf6LfQJnPalQgB4bwEpqHy4/wKK/0z1+jQ=
permission: HagvKkVrILl2tbHt5DRTNzf9QloNRhMhBtsel27e+jpHBFZ6pH7XpgvPEz6PzzV7oJnRFDHNV/Kw+u8dcTUgDQ==
acceptance: tb9NI8VOWvLiDElY2F9EeCnKacaiXDO6K6Avx13bwvY9++DumnCSu053OrchQkylgtIbwTZ5XGWBsrUZa4a7Ag==
wrapped: JIPxfUtmqoo8EHMRBS8wrMHcVpTsbVziKduac2UI8ac=
sig: vR6AeB43GLUaRaVXP3rrEWTKSEpaB5pitPqqTbCn5Q3bdW7grx4XF3rGb5Gq+BMVo/bpJ/nw41cRy8MYb1LZCQ==
