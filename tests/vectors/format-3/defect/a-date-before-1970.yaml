---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +o8JJtvx93ThJHkdLebRvwPI7xrJKeQJymUDPZDLsGU=
salt: gyb1fGFRuMtk7OMzL579ZmDMqeWdF7k5Nia10JDnK6E=
ruleset: '{"cards":4}'
sig: Zp/PNPeinO28ZWLe6a3CvUeBc7KxsgV5wGkY3UhMNLcnUw+pIw3jnhPKjcXGDwIuq2q++ajleC9JWUqhZd6eDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: S/StbMAdcYYKw5msXhB5WctHESYNtf8MzGcOBQ5jjP8=
salt: vB7icitYaCCQo5UygWigovdFof0nDLXuH5v4ULYN/x8=
joins: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
sig: vLNaR7gJJTE46qzQX6yqZIIYFkK3EWI7n0rv+eihH67ff536SXCjSdsU9SVwH+9izMCx5qTB8rl5C6/dXjpnAg==
---
entry: 3
seat: north
do: bid
prev: fg9Q5r/yfkddmQh1EparH3gagyL/tsx2d17xVuAaLSQ=
tokens: QlIhO516RMapRSnQ8mhy5Oj2nwxmZ7RRANadFKZVMFA=
sealed: DyRznPt3OrQOXZBSDcgXQFanTP+gD3H6Yld44wVcrVmeGiBYYOmKGGI75Jm4teMYq9qXkudvkrO3C1wT7+HxiVz6lOqddvbPcQ==
proofs: AAABAAspTCMh/7NcS3k128Cl9MK8cidI7XxuO73f5rQRiV9/BoJRgzb3xxILNhbgUsMghhAhkK+KMWwth24p1geSWdcGtn4584onSegNKICu/26H79zz3miPcPo69Nd6Bwu/tAIRGt2zLNh2vFExXpVheZWRlLkhOTIrba1IEUvVn6yvA66LTlH1lPk/R8w3c7QGSTelEWg/J0He7IRmYxV6J78FoeGVDQSVy3nrCC+COvFCJ9e4ab0KtlFvDdBoaTjltgvXbA7j7wHbodQ6yMfT6cP2ZFd1OkecnVLm4bnR/T+EC8cNAfpz6WHJT620TGk0ZUMZjFjaPK3RTCzfk2zQUrM=
lock: ywU2Q50gMH7/n/zt7qXsRlBnOHYbkdPIInOIZgHeNAE=
sig: /zdwZfIo3UUFy9h57mJZpa1ueqhQE2fIuupAYUsMoZowihXpiiQ6vY7Ur0zPDHZiM5prNhGMvbj0ZNxxNbIeAg==
---
entry: 4
seat: north
do: pass
prev: ANzysVLTduhHJns4Wjm8K45cnXduOqBKaYlVfdapnWc=
sig: /5mvJ0iw8bJCisIXqXS08Q/aZmpYB0jck7gSBSAt379093NGzZjxXv3HllRpZaMXWsPPgBOJeUjADxrOEIUxAA==
---
remark: sent
number: 1
date: "1969-12-31T23:59:59Z"
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 4
head: +mGO2JcBD28STF3DNaKnAlkKxEtKP4aRajShwcI6PkU=
sig: FmtbgWrhuqRPp8/NyQzw3rIsFqm5jpfuVYDIlN4coxx4nI4hW/4ZCsxhXj9bXWiwgtpPl/fOiVSFNOWf2iCADA==
