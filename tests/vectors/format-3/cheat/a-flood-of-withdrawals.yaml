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
entry: 5
seat: east
do: pass
prev: +mGO2JcBD28STF3DNaKnAlkKxEtKP4aRajShwcI6PkU=
lock: y4Lpx6GtunV37RtUjmfX90gvX2GuUColgWnqyCfukN4=
sig: AWDg8Mka+T/hmu9fsIrrf0OdZEFLwgul7oNjYHz4Lg5wNCUHqVvvXTLNf0vHyrhVUUlaljsSNid0uFAVXmeODQ==
---
entry: 6
seat: north
do: pass
prev: Lv92Mkz/3Gb/Wkhxv7jl+s3UiXbw/Dlb0kUJK52BWlE=
sig: jMuevwDVKB4IiEBTOTzRW9HF2v1S10udUVD8VTLPUyHGZV7NINyGnyVoIpOTQwvsOkJhQPcTe5arX4AC//S8Bw==
---
remark: decline
number: 1
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: cqsTBJWOdokS8wT4b8W9tmNL+QvwDbBOOVsnFGhWliS1d4PUwIGdflLVP74jFE/mw35IQWCZ4EGQGuMKO98LAg==
---
remark: decline
number: 2
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: dJwjfKNCsbUA/FIHZ9Vwj+HpNTTe3SlquippyIlJMa/4YX9q8D9my8nuYw1ISEx98QM8k38U0rkE51Q+FfzwDw==
---
remark: decline
number: 3
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 9yL8TRkWO+xQQ761btEyECMnOK2b41ziQ9LPHMf+ERmeNyBC0+N82xC+2eunDGL69xOr1HuW8vDCSn8rg/uCDA==
---
remark: decline
number: 4
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 50VaJ83C9vxStZj/MAUyyLDcgJT6VBqipY+L3HFuoFlgKyTOz1A0c/KLC/+eMbJaaDhYX+kSMHVNhpFwPiZnBA==
---
remark: decline
number: 5
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Bi8ueLSmeCOMoZpzcaBUtMxbljDdtWo7L5Qhakk4qPSoN+pvj8PZGISZxezTS8Oak1MW8LFFXr2tOqXMzRbkCQ==
---
remark: decline
number: 6
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: it5JOlaQ3uKdFxdS5/dBUubrjGGMKzMX7XgBbr6ySOpP2jOPSLza6pLpScF89fRzv0lgHlj29vj7V7KfFky9Dg==
---
remark: decline
number: 7
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: cQ9j+5eraqct0aIWVtkxGjzXgvswpOLuK31lzaAYsuvNMsHkv3KqA57j9j4aPfd1BjxLrP/J7gTzhuM4XvwlDA==
---
remark: decline
number: 8
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: MQHFj5fJx/qqjlXXCY4U21tqwFGt6D0iEopQZV2v5jtMdgr7JMtEo/MFxVzBmmHRttfMdxea+X4kVJmpMTvxCw==
---
remark: decline
number: 9
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: UCScDQTWBQLmUMAG1d0nIBboUOHaCnJn/L0hHVS6yFrenGFgDTn7YqvPX3gBdk+mfq5KnmUgYd4HPqoJUN4IAA==
---
remark: decline
number: 10
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: aiHhe4uQCJyJTfGrEucyKNhm+7sGobwt3ZGNH8tegjRc5YQeqa6I00Vc4VobRLID1scR1HdqR4lua2jewI0iAA==
---
remark: decline
number: 11
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: bBYm/lcuzieIlUBXUW9rDw9i0GShyCjFpFuRNfjKve8r+foTKvLAMU08dpJpm+YFefYFGiYSYbarZk6ZaZypDA==
---
remark: decline
number: 12
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: /EkqaxtH9xZY351u5y1J4yQluRevDeyoT8QMTWklJauwsvDyJngJSz1alGybjumMOAaoQJYghAroTh1GSmPnAw==
---
remark: decline
number: 13
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 6TfJIV54k5Vst6hvawZg2I+Bgaz39xQPtRgi69lljU6RCGZ7hRJxSTxpY6bSK7kmueyjge4hUPJ3stkAV1QzCQ==
---
remark: decline
number: 14
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lUGySJmlEVq8CVtD+DCwq9ZLFPXYdfWAcAsFe16HscOeojTmYxIHbHG3BsEp6KTLJaT5p1sbIpgxZEfejy3QBw==
---
remark: decline
number: 15
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: +VdBffScZDnNYXOKuu6H9QqtyDlfjeWQw6ZaQVd7n4Y7MKkKOsF7NDCMJWWh9xd3roBKq68XAlSSfURQYJi1DA==
---
remark: decline
number: 16
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: y48/KzDyG7RYdHSMy3hZ+pXPzvqV9CZtZa3kOa3L19YoCynZOIi7/ptbmmBc4aeYstvJMP0QEq1+fCI7kMziAA==
---
remark: decline
number: 17
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 6FgvHKnUENYolUgNrvDM7dPyY4GfCZFe2WG1IH9hhbsl5G89dY5qGsxy1loi/sclDQv1epT6PaeV15ZmDj8FBw==
---
remark: decline
number: 18
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: t5mZ/JFHD+3SVnXhfeO5vbKM91mEwDosLRo9xb8iPuGp1BMk5ts2ZE7XEGeBr0rQ44tJS0oZoxVcFG2ejz88AQ==
---
remark: decline
number: 19
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: fVg9fCQYG/Xx1021ckbsEj/EVo6It1UIZRmkZ/B2bhAKwY1jFw3N63Lfaeb9NNjqENwihPsgWXNsrm3oecxlAg==
---
remark: decline
number: 20
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: G+7qbLAbXqKcXU5Fv7dFjm0cg+yXl6GV4KLOoYOhcU4p1vcBnFl0FSy/EiTBriJmWnV5I+TcLPRank8MAf1MDA==
---
remark: decline
number: 21
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: oW4JCJSYHxAbajh1FRPq0WRDvbGwe243EeO8ZmsjLvTMmTN+Fh/HO8IHB6cDcO/15H1MpUhXR49QmX/KM13eBw==
---
remark: decline
number: 22
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: MPZ4b5PYQYvyHWUfYI8xcNTCePS5Ya6sBn6QhJc3x+FhyLE1bfXHhLrk8P+QBnXImscGO284i3UARZakgH14AA==
---
remark: decline
number: 23
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: gJxKe7aOl0cvWQIkPz9q753ju60opY/Q4XgVh+b5D/C1KDf14gLqsiIB6Udbjk1ahMIE/GLQarjwiYtWXA8KDw==
---
remark: decline
number: 24
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: nUjC7YE0C7o3Y3zAewhgMhKgEuS9nM8slY5VZ9/KRXovF0YZMFeP1nUPC8bAw2YXNlqW4J3Pikv2Wtqg3fQNBg==
---
remark: decline
number: 25
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: gP1158Rhk/BLWNxr/ykpOErAEG0Qc7y/V5BH0uiSX/cEm9O8ii8TLyBsr6HdqPG8KQgCpOtclkUOWCYgp3yuCg==
---
remark: decline
number: 26
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: zg2BgqSrgFzq37EEmFz1PvGjPMWnTbIfUUrsFfyaJCHdSV2aVzRcxlkq+WYqXQqT5gLGfst4ct0Oh1OWxO//CA==
---
remark: decline
number: 27
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vCMqef2UjaJ3BIFCwU4MCpL/zS/8ivIIGD9/27nvF4O3SpJmDjTGGJR52Ha8Mk1TS16U0Hvcb+3SPS081u+jBQ==
---
remark: decline
number: 28
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: XJHIq2Gs4KmkynpDI4C2l5B701Pt02HeGtKUd3ibKouPtOVcW4JjsMWsskmY0RMfO5eBnwgXIpAfim+wq8KgDg==
---
remark: decline
number: 29
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: IETujE95hfZMDKFGCK6AleXyObFY1wIWXvKuzEYtHS5G6RbwxX2FTBVUdJBqZz0UrsOa/ehNNVs6YaVT4zzDCA==
---
remark: decline
number: 30
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lVo2ba5zrB/71x7MFrUfwcjkaZih4EXulTRhXcbZK4iYe1iEhGJmz9/sC79bKPekCzwbTKuUyO/f2Vrmu1V5DA==
---
remark: decline
number: 31
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: xdFEmi6CVobqeN9X7wIKsv+ghe9S7WY7E+VlVYOC+mMyCEJhZlDRUhkcbxrnsEWPJgZINDf4MivUGnFJ+G/yDQ==
---
remark: decline
number: 32
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: YyjSW+ZYHLVdx7Wcht3+VQ+E/aBgspCNUqAKXCoo8dLwWfqquKw82tcDLsDLrjQK1emE380wtKciIBCtDA/bCA==
---
remark: decline
number: 33
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Iy8tcCT8NlYTofm11Bdy0I0sLuBF12fjHj69LPL6u0ckNygGeGnL26oJkzx2FiQA/rMIAcdM1HIz6erP4jj/CA==
---
remark: decline
number: 34
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: IF7ejhhBd0srR8eCR+T2pwdskA6NbJ/Y36Yxw35gDZEICoqLvZVHg9tqot18tceseMQ1h4kdoczWjJmo28z2Dg==
---
remark: decline
number: 35
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: oZHUKHQwbyM2D86gurbgGDMfN678/S6yi6c3746rJJiorp4e69VnTwxwzw68t+vLUkX8lVKpKBWJApDs2MPpCA==
---
remark: decline
number: 36
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Zy88g1vr7Wk8rkIiNVhX5nMz4xPHnMIUxKKwsJlFqdh0wCz8uLu0FcZmWMekdARKEWh0hzeiEAQrn76L8zT1Dw==
---
remark: decline
number: 37
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 9b79QCDCgrkygPtyUVMfn80CtdHChZBQyrb32Bjj3RMV7pW5lcr/DfrsaZRMvjI1uFRt1J1nHcHmE6KXnufWBg==
---
remark: decline
number: 38
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: b4uisEyqhGMYIIArdoxcXBShTV9gaKOK8FyJBo/WX1bli7Gvx6oJMYJEHchwGIimr+mRk3R9ZtvgsrEQiZanBQ==
---
remark: decline
number: 39
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 8y2pkWdAWi7zz4AW7P7egwFJxsEEmgAwbUBE4+g7tixR/RJU8475Hg5a7VB5vdZhxZjhNXurgXCtmDzcUXhDCQ==
---
remark: decline
number: 40
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: XhKtAsAXd6dZKczXp1GYiV/9h4WWHSWDPEXwICpwXEXqphpw9MZ5FSyF98eampxcmTXQOTETxbmiJCvovGROCg==
---
remark: decline
number: 41
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ZX5QfLe27e8ei2JVmvYISfF0gF1Esa6SrGjMUlaJTGmaB9Xh1LmjcC9eFiZHaue+M6k5s+qBZDvPGDx5vUb1BQ==
---
remark: decline
number: 42
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: l35DQHre/B1kr9Lo4O9N3GRx9IeRjTtnpaSmQTeE7A9XqjnDQQ5XenNFusNEvKH0emuei54fBDEp047slwu1Dw==
---
remark: decline
number: 43
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: xUVyqSIKmpOoufDsqhV2B4mvWUwwlmAUoMILJHgVUIVhXwPtZxq+viA0yxe5Lmrg8m09WFOIy0OEitvattluBA==
---
remark: decline
number: 44
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: CVKK8z6M/mYu7ho0PIioa0/w4DSrR1S6Gfy2YsrXzrJ0/KkES5UhNT2dbj+vZGPbfgW5raFAJ+4lBKoMOJpwDg==
---
remark: decline
number: 45
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 7suJqoOxs62kZ/Wr/5xZEiNU4Ga7NVlLFD6WUz0fFv2vsKsf9xfccV5S0FsqfU3Q0hQBKwffQKrvf/LpUHtLBQ==
---
remark: decline
number: 46
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 7SRZLlUUs2gg9PYN1pxsWGRjJx1VULrniaYkSLHYjAsvnXqsuMVIaOiS0gyjWwMn96cpzaJFNfuIdiZwlXe3DQ==
---
remark: decline
number: 47
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: NrBDV31L9VGlPdQDQUOPv/Et+m2WrMlX0fPMUHDqJtPxzOkskAtdyNQFQLpS5WxITDcyjTHfNj3gckxQ0P4DAg==
---
remark: decline
number: 48
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: gOcXLDkq4D0P/IhIU+xKNBcIKtA69yTV1XNuEaO9uoJSDCZISexRfkqzDI5iE3Kej0qMb+YRkqY00zsIlnhPDw==
---
remark: decline
number: 49
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lzf2IscIRFqCbBXHND0kJSB52Tl8rO4QUAJM3IQD8kWzkuwR4vf+InHr9/TsciGBObT+vJH6yDZA4McFCKjIBA==
---
remark: decline
number: 50
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: bxUnS08+QLrSdBnCw85nTfvIA05bJt6gWYop9L/SIYpSOuQPRg6SJoHT3d14d5AHxXB63Wcj/SosQ+nYPFdvDQ==
---
remark: decline
number: 51
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vSiF1elDHFVx4/1dVR67/YPqTQ3Y3Dt1xU0hAnbWwRRNMVJY+LG3/Ut2eTlHdxaw4fPhczQ7bs+Ia0rwST3oCg==
---
remark: decline
number: 52
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: pIDNgNPgEJKKXqMiTGYkoEtIWIZ7qT3AYFukSg7EWvYvqVDLOJc2why9muOhzOyEHwGif0GnOZpK+P0ZjpcgCg==
---
remark: decline
number: 53
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: wnL976pw6fPM/7+N48Xbr6K5lpCmsbhNqr40IbBLWYSrF7y0vCom0Jw1CKEYqtWEV9kyTPAK3GMuhCu2WhbPCA==
---
remark: decline
number: 54
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: AulErc3ANefmkISSKgGoMjSmC4Nfkx6qlXEg3xyEZ9p/eIl2OMuCeWTfuWKOy0S5WFYFBro3FCcM7OnjXPp9Ag==
---
remark: decline
number: 55
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: aXUboFD4/EWkM/rn4dJrzcFtQYu7uLMMkD29vO5YzgsIXc4u+gr4TO6sN3rYeTVNlWjhlaxp+nQxBzf7f18qAA==
---
remark: decline
number: 56
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ynDuf3tXb4wBcQmUcCkDCwnThCvVjlvn6exXIFgHF57H/4bh6OBaOwN0IBV3A9bN9IfHxNqCHsD8SDlib2atBA==
---
remark: decline
number: 57
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: UDHGQVQUZ1ZMZ61lMW7aFMFGD6397dNCsh/sQHoF2MPw3zw7343T+HMN/tAVZ8o8YJUetsNtfqxvM1PIpBGHCw==
---
remark: decline
number: 58
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ZX8fQKCP41asg7+Ts4hdZAa16Inz9/9pec8QQjiOl6YEl9jVan4XQzD22KwqTVGaIDNFjRzSdyhgSoMox1VeDQ==
---
remark: decline
number: 59
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: yyjTdUv4l9oe0AcGftTiilT+owkqGnNGt5SbJoK8/vbMx2W7AcqRtfeX1030envj6drPizVczgXhyfI4Cd7yBw==
---
remark: decline
number: 60
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: DtcipjREupHH1VqY1nrB8PAfd13J23eUBP2NqSgXtp50yzlmnjVBCrMMbVeaeDOcfpV80HZgjKiP3re4/otrAg==
---
remark: decline
number: 61
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Cuzr2WEdqyJrj58LaxVY7htsdFNnYGNxfVv6oFIjwKcVeMGrotBn2Wwvz/LKtOsMw14CZ1i/JRqs9PJ2X9A0BQ==
---
remark: decline
number: 62
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: mEQ11xeZrmrS10UuQghT+aPL6bqulAH/6cqPfRRRQPEEyflxDvAdA+w5gqtOtK7pLXAXEtmIqu4lT1DGtyoTAw==
---
remark: decline
number: 63
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: RMKn5uejCAkUl7k0volS4pfnxe2zBanBvkTU0Pn0Eqynlb7kuH57yzvzbBEN/rwCvH73Yhs+x9vBoyR3BtcoAQ==
---
remark: decline
number: 64
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: J7t6T8T6myNLHQXWSLteV780fW/9YHRQI1GWKllNHRJwN3GG04xD1krv3vhCS+mMjPJzGA3VvkpwVEW75g3BDQ==
---
remark: decline
number: 65
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: mq/ofyatOiW+mDu54LANnQkuYyveIMSYdL9+n06lPJgtRYk+c89U0HW3fx4dLHaqyDXU+G7U/qkelzios/HZDg==
---
remark: decline
number: 66
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: x83Sxw15vxfkOjB1sFA3hU66ujUU9EsjabtkxhbUq3BvqZkfwWm/9vmydYa5o1RPlzxegV6uP+GJJ0qA9PpCCA==
---
remark: decline
number: 67
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: SJXSxXqyVKC2LzaC/LILKFvR+OoCyyZHOFrNkJItqR0CWdXsr/jCEW5hAE9s3XzQvpVgQ/yJ1kxplF9aIV3DAA==
---
remark: decline
number: 68
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: xGjWiR31cz+RYfLHBDt6eCZl5fA5iqfWSxcXcC+XX9adv2zwGA9udmIQgqqJzUWYpJtRkKTpv0V/M5prga0YCw==
---
remark: decline
number: 69
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: qfEwI2jxQBs3IqiHVH2llfqwUgSFDsH8Tk5/IdYjjAUVTEoQPGotD9TdnuTzSrvWRBWFAdFNjrY6sT6/QKwRDw==
---
remark: decline
number: 70
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ZWFKJMCqlxLp6ZMDBYnPbSjzA9IMoy0IqNlzwSFLj9hmLpd5zHb2gh0gaX8rMUWwKFAYUAbg5+l6/jQs9NowAw==
---
remark: decline
number: 71
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: HUI1rpICDLLPDGjJebEF80ULdExyUFgpUK5oc6LnuwkrEu1eUrBTMe6jBdsmK8QDpeWcZOMdCKy7pRbKoMa7DA==
---
remark: decline
number: 72
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 8H6zjLmEwyWiyp7J6oaTRj2UlzzZF4hnoKQBJyBBVBZ9kMZyxEXApWhKcyVzD38upgOz3VgqKRHkHJHIt6GxCg==
---
remark: decline
number: 73
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: +842EKEL3ac4kbYfsGwme7YwVtK6ABHvgM7LN/EXwDeJeZ6LFWJyFRd8CmIP08fecC4DeV3Rx6vbW6NDlecZAg==
---
remark: decline
number: 74
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 1QQb6WolLJ7m7UJE/8p3m0Gkkm7tBiA1v1CYx9JPwzsncZaqkvPRSszAuI+KSBNyfbWvgSZPKJZMO9pJbGR9Bg==
---
remark: decline
number: 75
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: DmFIxSSWQD9hQ4997wMK5XyXV+4YcSaMMlwVe3ORpzRG/UBCQaN55MyjQOL3EJnWSkdJhY6iHnInwmDh2slJAg==
---
remark: decline
number: 76
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 2AVrZap4cQ/0grvhasNNTTS9LdWbW7VvNxPSKfxyJudu9EeHoE7ZhbceWog9vZJ3+oLyvAEkp5qKUJwNa7uUDQ==
---
remark: decline
number: 77
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: baDcYif5aMA1U6taRsezpxfaZdkdoIK2x5NXlThGQA9EaOVjloDRMtmoSr5/dfkGhS4w6ceJ/st4yr2iNbKlBQ==
---
remark: decline
number: 78
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 9/uSARqTJal35wwlBrzGifzdFGp6mEBZdlbvoBBAf0MhmvLuTw6Hh4C1b7L7j8Ecm2eVrNrNtA1GEv0YXpU4Cg==
---
remark: decline
number: 79
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: +yBjyuljTkE6kgjXz6Rf31EnOdInOvTx5xfN9OZnlWgQgPNpiaFXVH9B2i3TWYAmRxBgyGQFKZLXleaiR9lSCw==
---
remark: decline
number: 80
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: qBWPwRLVghvTwQGPmTPrbPYQMgrIdqXmlFlgx8ABO9wNGPinlFKGB8+AikZ1xfZJuPudxD70eUGAvJQF9Fz9DA==
---
remark: decline
number: 81
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 8YUqY7em8Oa1ZdO7QDuEYkesYdt49DlbF0YxfgVgApEYCUC5fc+k+qe8J4uuHIHkkrz2WDNuwmwCr0sIs62EDA==
---
remark: decline
number: 82
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: W1OxWn2QxGCoqF5aQLLeTda76VJ7SICdehRdp7q7Uqjpb/ZAiYj3lnhXWIQbSRrGDfmYqmzlKJ6Pot6KQwG9Dg==
---
remark: decline
number: 83
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: gZFzMEPOF27c+1lTQ0pus7Hn5tjYSeUKrbazikl22nX0fHrXMyf0dhDKEQ3VgyBt7Kzd+eXTob6t12NZOIsbDg==
---
remark: decline
number: 84
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vShxo99k8UwL7ldmUTzVN4yax2f5eVXeMtMSt+o9OT1j3wqiYxKQiLuo3VeAm55buCWuOfVQQrgTkQoIKOtpCQ==
---
remark: decline
number: 85
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: H7RCnuqUnRKnwCSbNIBYiyTJrVxvSX/NAHHQh3fc9CGaIo86cGOS/wZ9kkxrtM2pAPs4wu8QRrX9OOoGx8hxBQ==
---
remark: decline
number: 86
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: NQl9Ii+o28zw4uOWfkynMCt47vwM+VZC71cHvcisPmyiNUpM6crhMsSXfBLMBIyG+kB51trf7LwDD3B3bfaoBA==
---
remark: decline
number: 87
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: gX+ePfbQJKH3hnIcYb1bRN/Vx9W24usOUF9/Sz6PM8p+jQZQ/p5IEYaIZK9PZoyp3DNh8ehgiHOgar/7cLGTAg==
---
remark: decline
number: 88
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: zUPog3t0RRACpOG8qweoY4Bd3N6K9CjgAg5qzgiGptPFlLFaJzxuCdoq/nxy/ibDcVy4S4K8f6FRTW9EKAQ2Aw==
---
remark: decline
number: 89
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: PkAV0uK4IISrXGPpunKMv2xxwqvmtPeuMZPkQ/YQ1Uym/PJRE2HyeqRUxCEmMGnbERalb2TRg/KYNJRat1OTDg==
---
remark: decline
number: 90
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: fLSEZrPL3v+nyTa4rUzR5ort+b9YEaz6iKTTWJIGGhajEO2OrmmPtZCLqwkRWOlWxoegEi8lwNadWOewgC6RCw==
---
remark: decline
number: 91
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: jiyHSUgt+4lukuF6adXNtJ7RFkvp603fdhiaEGCnxr3DQ8pj/8foq6PnbeCewiT+iMWqBznMQBHEYzHFTo/lCg==
---
remark: decline
number: 92
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: /X8zz6lTeJq+cq9+VrOKraFw/+ry63Ssd9PiUZKetvJBjIk1PlCTT9e1xSLSTEpf8K9yqj2tDuUMkkX1ULWnBw==
---
remark: decline
number: 93
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 3d+jAmXTNlmLj2cG7/UyK4PwURm1E6YsahTJnuQxAU6DPwYBm18CuDnKUxtQU4YLP/9fwgL0RffetlHlqdxvCg==
---
remark: decline
number: 94
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: YegjXwPeSxd7dmrfFCs6taf0RcaaIKJgBskj98W62Dpk50bV+SNedmYJTbEiWZ8Cl59/oo1HdHIzQRPbj8kwDg==
---
remark: decline
number: 95
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Vx88l/zYS9E09XtJuQyw5t16GQZiuO4YGaMv7brFLgV2HlCFwLyv/zfTWVC2PvkCNDfofyN7tQd8FEct1YytDA==
---
remark: decline
number: 96
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: uL4miAB99wfm/cHg1GNSthxZ/Ngm1q/kx829WT5pBxgzc5TnsjL8HTIcz+fqNCCi3QBeoUNgfhdMBx2n55y9Bg==
---
remark: decline
number: 97
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: yKN63WlKdG1NWbAB03EaH5VYhsqdgjXgZaYKn0sLJEw5Hg3dgJ3G80WZARoL1IMZ8t7ZTCE6/KR0j91mOzE6CQ==
---
remark: decline
number: 98
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: tq/DSWH/c1M7lfctdxV4O9mgS76OH+szVZozLpC700HTYBvGJ2PRcoTucvHw/hNw9G8k6E27PjCSbiWy0/lLBQ==
---
remark: decline
number: 99
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: pBApaX+ZqYqMH+zqNmsAbWwToGxsW+MZ4qqAKPYTr1KRQ9ktHBEYHUigH52A82EXK38pQjgNWzvXiPa0QwO9AA==
---
remark: decline
number: 100
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: zBfVYzUyMLBNKqv1SQjv0vPYEY3PEZAOOO5KPOfyfcAdAB/y/9McN9gkWUDeZ7NK1LUnWH883rJEQDpX/mnGDQ==
---
remark: decline
number: 101
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: F//KkwPnBo41AsjpGDYZ+yuEq4bZIX1Md83+CefCIR89bOPO2X5uNdg3umdff0/cLk/v7iFUWiq7xK3KmvXgAg==
---
remark: decline
number: 102
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: GctM37cYD3UupKEE4DAiCFsUTOsY0yb+uU2LfunLhMlWdF1uHi4nLgZRUqWALRrYp+JLSzQ3YZ3rkhTi34cdCw==
---
remark: decline
number: 103
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lg/WYh9jHeIGAuRGJ4SvmIuut4steYrKoBbsX97On6ffwQbeUC0SnR7AVp1wgCWJ3vFeL+iGrAYJ+RyO/DlYBA==
---
remark: decline
number: 104
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: aIfuGiKMMZc/jLFUQ3mJp7hj+osnEmAeuKQCre01CbCEkfcDoA96w9js5IRHxqFhAMvR1yAm67dRgZgME3f2BA==
---
remark: decline
number: 105
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ueedwxRM/xem7V6Lp22odurQI6fIidRIH+jxyklbTnVlRkfK6Aq5SmkXt0LnIfGR7X3iza/nEBg9pvcEmzmhCQ==
---
remark: decline
number: 106
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: mPQv8FgsQcJAu1flhcRVKHOiqDwKvZExQNmJTQZSnu8zQE15KnHvI8VQ8kiIanaF2mTbwTLhPARPR/dHir3NDQ==
---
remark: decline
number: 107
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Kt8jS1QLcUUNPVMEBp580+rvX4gehX3hAH68qZ84k27YSfszROoCSKqnpemMqqEWQ038JVlf8MmA27jGWSvXCA==
---
remark: decline
number: 108
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: SbGsIBuSUsLHyqWf27iO9wXB+/y9/578HwC6C2rqBzwGK0lL53LeyTSsbJ+MjrPogA8fJsxr78+QQnVr5zKpBQ==
---
remark: decline
number: 109
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ju6HObGBkGZpmDQhIhaUsQWPvkn7XpdrzDXfaRmNoFC10fLYNxsQ98ZjDLBxk67bxSXqBFZHjd9Tzc0wwxZfCw==
---
remark: decline
number: 110
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: FklqMiAIrfm1muHa72oqiJu9ay9Azpns3cMdLEFvB6vD53JR4R+jtWuEXgtq85trLcLIR07V64FT16yYBWqwAA==
---
remark: decline
number: 111
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: IVw+kMrJfUKvuPCzlCoqLLw+qHtwRHgNQGf7c9b/smiMytGadHfe/JLeZYt1E3q3l7qfZqCKkNmmGX+XcN+wCg==
---
remark: decline
number: 112
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: cLr7lBSkU5j7Q++GT6xjXE3JfdsPj7luQQoByMsFvPUgIENgyc0cEvgkFt3zI6FFphGZSEq3OpMfByHqscG5Aw==
---
remark: decline
number: 113
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vioaKBFLZLgWMCWFCmNcXwoIh4aXVbV6UtNFReFinJXtRHM3VrDaJXF6HU7aw8SpSdm9PtnE+OAAdsNyJBKmBw==
---
remark: decline
number: 114
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Lz7IrXIVSBOUzWzHxK7cgqGjHfuxtgfkkjhjilTlIm6CHb6PGTqQPKNQONaripvS2rBlQ7w09TPUmXXrpKzTBA==
---
remark: decline
number: 115
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: pGSK6VtxTI5dyhkXuMl/+sz2whbYm1p8NdSiqDcIBAnG1wc7m59SqSBW1czTY8Qnj5T7PEdmM7vTDPZ3T1FnDA==
---
remark: decline
number: 116
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ZwxV4ChTYtwWfxRxHiuTJA8MHe8S/abgtH3KOilbo0HeYX4HX7ZZ95piJnC1tvVRN5u5y9B5gDnQRueq0qkMDQ==
---
remark: decline
number: 117
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: nEpVx/2D4f7BihOg5X3pt1PtOrFelrLIp+MwRgxjX4w1oM4W2Og99KmC+B5vWCwyOJs4TTEr+hU+xfzkXpphDg==
---
remark: decline
number: 118
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: MUPeLkV9DJRT+RCnGPRddwbC6Op1WFhfTNxEl/RDZXoaBhT7XOK+G4IVHUU6WU/CS/fXIUqWYcIRSBnARRORAg==
---
remark: decline
number: 119
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: y8Rf/yrvW3JM5SPmGXXenW52jh5GNre1ANlod9LLaVk/gr/KwHs4PnVziF1jz7UPk/V9q8F9g6XY3b4cvZ85Bw==
---
remark: decline
number: 120
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 4fHitTqU/P8aply44YAk3ZxFEMMnKFxjD2c1vpgA4VZsoxlgGom9u+j01KYXr782IFYONkI39xvvbD4Gkpo+Ag==
---
remark: decline
number: 121
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lDvXPmgcR99UWm0zOnwXA00JVyyDJ0+RMg76f8D+ClmXlHnc0OyR9WL0l66VjAIgOaL+UsuzMruGrN7FvTWBBw==
---
remark: decline
number: 122
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: cr/qhJwq1CEvK6F+P+vGxRWfbZSOEfyZ7W2f9XRbZL2meey/hA3CiKVc2ajyij2bPjf9cb9mfx7aqoRpVkqIBw==
---
remark: decline
number: 123
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ExPRYloKG4KDIfVml/h9kerTJVwGoHUGtnI9AaePvNpdRVrszPji3sT9XA9e4iNlEA7pkLhpLPb71jKHYvTdCw==
---
remark: decline
number: 124
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: FQLvOnleGOWmH17BR9cpK6xAUIG/gBPxY+8VmkRNJUuccy0zEGMB142/G43TsqAgtoZ4ptJjeVIHyh+Nvs7qBA==
---
remark: decline
number: 125
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vHK2Lzp6vezCI6HNp1de0VXW8eJ9jdhX2CyXLqWJJCnXO6TrjA+k45pZN/C8LaQ3sWUrMNCWbbqE1BQKgCNUDA==
---
remark: decline
number: 126
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: SfeCkIWs5edP6M+8WS6u4Ew4bc/OUk8pdqtevw3/zNIUYAi/1bmMljLyJ4sSkYbFLjmo+69uTyiqGMj7khrrBg==
---
remark: decline
number: 127
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: bLs1+fte6NCwRyFjcUbe/854ZxBjKg65gc7fpMzvDnyPtg1RVgdPnordJSa8xZAEvV2tirwDo5zA6oZhiUXCAA==
---
remark: decline
number: 128
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: JwjnVwI8NKmJhTx9WF8p9ikeDpJpNZp3Xxq9a2e4yGD1mz7TQLCCqb5jEG/LrBvKBd1WavGIdu93u25X2ChHAg==
---
remark: decline
number: 129
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: esOJM26+yc+6Sg1GDZQiqQDN1XF4as13x+QzxCvHGcHmZ9j5N9fAB4dRzDNCFkOzvbZutIsYGbtEuvRfR48EAw==
---
remark: decline
number: 130
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: vee0lUYs75NAHu1erQDfw/fIZ/eY0EzDtTlY+9YjQiHNjKnMWGFTeytamGCwGiJyO/J1CKreLyXwgxJxWYY1Dg==
---
remark: decline
number: 131
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: fbo/Dih6g0IMtWnYpPnZ9SCUMzt3kVG4N7DxDNUmw0rE8Tvi56CWfcOGoFKRhQ6D1SXvjabiYSfS/D6cu/b6BQ==
---
remark: decline
number: 132
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 0lVbVDn+UcWxW0Ye0jP3sO26heL3NR+Rd9ax5mZMusmq+J4M6Z/Pxcmv9vYuNSY6Iy4Fb+7Tg1nVBpSvTAEwCQ==
---
remark: decline
number: 133
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: l8ofS2z1p6N8vEQCGYRbmNA88utQ6qUfq6CowDMY3jE5Nyjwg+yBKiUnXvpB6a6Dkng7WqRCY7GZ2VY+g2uJCA==
---
remark: decline
number: 134
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: OFjSisiCfG0n48zHdqaTQ3Ba5zrRmxT+NNUy2GBNn7oiZtC//NyVFk0KZK8b0c/8sBdw/WVQRMOqMRSqahHwDg==
---
remark: decline
number: 135
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: b3DteLep9A4KUYBGrBRC8qfxbodXUHWZ1Ci6lWsaj7KCY8sMC5ido+2YGay7Pq+SeCq06921Vjupbg3u/rd2Bw==
---
remark: decline
number: 136
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: k9opykbh2ouAL8MkV9hWll0LsdWAsRbwK64kD2M5btYA4TyjOR6EC55AOh8nfioO7Lh/c84xF7SfWcXXneuMCw==
---
remark: decline
number: 137
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 9e/J4YWS8g8BBH5WPfyCCLSZdzBi3fF9wXXsoiw8tShooAOzHDn6JPX2AlYolUADVmjY71E9pibEO8GBY6/eDw==
---
remark: decline
number: 138
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: A3lKUQumQE8zKBM9Td171zZsSfIWRU2qNF6rm1zsY9d9izbjKk94o2LS1PZYtHVr9qC3ZyPjygpvfv1xhZ4KBQ==
---
remark: decline
number: 139
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: M1cKnHH/PLXJiPF6J9uoIXKDNa06237ip9MaR56OLPgCz+u3bNsBrMCWvdgkdVXD8bhoWAHZEkrM2FK/8aYBBw==
---
remark: decline
number: 140
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: tDiBjdnPY/niaa0OK0aUJI2PAsqB+EMo3ZW86Z8BCIpvt4efpvROvrwh1gD7tTYxxoJFsntJDoaYljI1clN6Dg==
---
remark: decline
number: 141
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: J8XrKTcrvMy/+fPvsVqyCVODB0dhUKXFgocpvxjuQv0zPiJd3OPJ3CGUaS07uauo3B9oU3JXsKPE3ST8thA3BQ==
---
remark: decline
number: 142
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: aORRb7SHo87ZyvaN5ezMFnWorwaglEQIPN3+hdKB/IYbwb5wU0r6TXPXMlM9rmvRO2kkZprW5WKBnQ1+mXi5Dg==
---
remark: decline
number: 143
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: eMhI+7OzyH2br+DO5qH14lez1o3leHgFoxTDnzhJesQxGIphceZmoEYpiKKgmFGa4J3iKlPLfSXV8jiCb6/4DQ==
---
remark: decline
number: 144
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 4uBRb4O2gKtx+1cvnWn/rl7T63BOaTWGXKQYzxrW/UxHcp/HkUrBiL7CAz00OGfHfiyldWFch7KASGyvcbq4BQ==
---
remark: decline
number: 145
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: a/DEMo0kQBlJVA+14lLh0G/ky/QfPDop4XtD1X8edzT+miPoY2hJKfaa2z8eK32bXtaIoq2FQy8S0uEokZmCDA==
---
remark: decline
number: 146
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: DBn6pQmxydruYFoOtTyultnnYsawgEmmV6z57EZttktcdwxAfg4lJFlnGIUuKuRpPyxmqy95l1wnqe99Ng5aBA==
---
remark: decline
number: 147
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: sdGivO1HMYKom6HFGGkZZUkeh83XQbu/SNK2W0cPhMNifK1+NVWdGVnByKyHIRKHqsxh5veLvZJhB+vLucTLAQ==
---
remark: decline
number: 148
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: G7vJx9Hav09u0ebcKw7q7+3Q3XMbOm/4TyLJnUTsTACKJrmcCla4dr5CztYjPog/AOPH7RAdctDbGCUdRWc9Dw==
---
remark: decline
number: 149
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 7YTTv/HQXrCiScvz4kWFkO/er3At4501IOMLqsM/6MtO5+mlj8XFJSytYJ6sylMo85sEVqfaycOZ3cR2jLZhAQ==
---
remark: decline
number: 150
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Ocd72UR1geLrgetF+t+WqqSFAk3tTeXngVHkXFa3jpcC5q6Wx/AN0FrAJ6u5dwfwZLWZZc1qGOLRMNxM+55sAQ==
---
remark: decline
number: 151
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 3Tn+E4FFNRdYmfsjOAfRo4hoKREEOMU3jTjWlmpCqJrBb9rnLu51kqdHTfF7dyuz7Z80m4BTpS/bu26Fai9lCA==
---
remark: decline
number: 152
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: xrpHM0e2bnP5YmNpFWEJBf2Md1gpaqlF9vTz+JhmujNc16G3U15+j3dlOtaAg+MDJB5Eu1mUlKDExHK2SyDqCQ==
---
remark: decline
number: 153
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 2L5KhPtpm76aZGqNxqMlMWkDZI4b5f8+k3nchCaj4Nh62zFc1wdu6iiHkyj0Ysx5ui9l63I+OVe+I8kn1H/ZDA==
---
remark: decline
number: 154
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 21PJDq7QbjsTDFXSEFy9zllK6cUo0NZFMV6yAAAdeotF4Kiwzt/tJSJMDTC3okJ8UC3rHVJ9S2xnqK52js0fCA==
---
remark: decline
number: 155
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 2CyFrDYmOaQ/OY2+5sN34QC0whLaGgnXDvwsAJQEvICZZW6F1z6DmIUUflxp4wvBxivgdVBIiRETjhnmqptmBw==
---
remark: decline
number: 156
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: VcZXGcfscYic4+M62fbdNFFsZyQeD/dThhI378FGDjm/5oArl0JET6c4RWEmbrb/y5cX4Kz6Qfp+7x+mmlwpAA==
---
remark: decline
number: 157
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: n0tNAxOguirtpbCTIVBpInuh603Zk2xiKEhjDmHwn7oreTtqsOXKJxVBnUC4mZslX9L3pXz1ZdvAGzeUn6uXCw==
---
remark: decline
number: 158
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: K5KaSw+nYns8a8h/u9nDm5jgc4smbV2IyP12ipmOMmffwnGcm9Zzk5jJVLFA77GrbpxbWdvFChkcqz+AtAHhCQ==
---
remark: decline
number: 159
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 0FTw/B0MAZ40USKKBUjoAsq1f88gQtiqfX8SUVfDkudWxGWCg8BddLUKYhj/TBU+05++iH/QMzJQ0N0MTubBCg==
---
remark: decline
number: 160
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: EIbbvqPp3Gjd20+Wc06MR8O23bGzCcbnK5sHO5J+AaxGUAMd/mn/Al91WWmkemZ99kLNTXXYwMY8wnBr7KqOAQ==
---
remark: decline
number: 161
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: +HFVKYv6FiEswb6Q4Ye0+5mErFsnlRhuOPoMWXJcDvdtdUWFEQi21b8RweS0n6CG8A4/8EI31sh0SPd6VvqhDA==
---
remark: decline
number: 162
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Ml0q8BcsbCY/HhYXPOp+s1FGX9oKrTTmY0DY0oUKLWQyrtTvJoFBazxz9uOuZgIGCc8PmTJMXIP42hxp2K0EBA==
---
remark: decline
number: 163
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: HZszAQNKFrq8WXEApGwNKGLU63KWbFsn7JLfD5KHPgqBXuwB1vt76HSzbtl5aiQGq4v+NeykY80NRFzvf4jjBg==
---
remark: decline
number: 164
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: FtXWM9/RtiT7dzGmco6AqhlV6cGTSJ7e68n5epEzZthqUWqp9wN2iS7iUVVLXVq7wvThyIEWOhF8NV6Ro32UDA==
---
remark: decline
number: 165
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: tTvNIUQYtY+M47hQ51KBftnhwOWl0LZtz9fWAkGQWS+/Uf7aYwV7H18eWLChqhd3q53QxKUmiCxeJrRrzehsCg==
---
remark: decline
number: 166
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: iNoopq3tbxLrg5fdhAeZ7DoUNkKtufcWGrwad7lZV0UcK1LA6Bz5N4i067U89v8My5M7nsjBHcB7lDDJc2qSDA==
---
remark: decline
number: 167
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 0ni4/hZEgn81l9dGt9mvCwHnV4VWmR81SribXL49Ekbw+XXHHj6KEQWfO8ybD759gczZMD4EjZ7eC7TcB+M+Dw==
---
remark: decline
number: 168
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: jJOLVCAbG0Zs3TdIvhBFftuN1dmkUumakezFbI3kcQVRljFp/ukbv5vGzQPWLTRXb4tKIZCupjlfS7IbHg4NDA==
---
remark: decline
number: 169
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 6m//CRCTs3kxyQl+UCBDt5UawRY1UBG/5ZY/taa2h0Fdj+Gvbg2+aSG/ZehPuEh8uX7RF4tAp/yy3TulWbagDg==
---
remark: decline
number: 170
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ChVlVojw+GBd1U6EcPVoseS2IbcGopBcSG6/o52zPr8XbNDlKw0R2jvi/pIjqcpjPR3XQePCDdqgDKccK8PoDQ==
---
remark: decline
number: 171
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 4ahoZS7XA0b1M5hYkg7BY1QS5SAppf3SqciQBGXFBdtoPnZ/6HhHH1UXKyK7kVTPCiWcuDDk72+4I1pgW39YCQ==
---
remark: decline
number: 172
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 0wsLQu+tUZMGsMI8EVIy+M69kblWNvd2nhNPukNe3C8eualZHXRliPjxg6ehKf9Y2SLJ88mkhn79ME99vixiCQ==
---
remark: decline
number: 173
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: g3+S9b2+UTcpyu6xSrQtbgYU72Y1b4DKxuMDH/ppK/X2sFlBD5zdI0Pbq3UlKW8SmxQR7fCLvS6Y+L4zzHBVBg==
---
remark: decline
number: 174
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: RAHe8A1qIhVdlVCHAANT0LIu1ORzerEZE73RUbT/fHlNaXSOs3X112g3sRZRaGP+1OQNl3c6HKKAGaxNOwLUDQ==
---
remark: decline
number: 175
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: M5CX7wKsOK5XmGs4MVx4ndWIqlTEWDbcHgAHMRypo7tJbnnnuCHD1QS5n27d78x9bo2sr6vf6nwg3oVg0p6yBA==
---
remark: decline
number: 176
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: j2sO+dnY4qfFTWMgBIy3uFmCFvPBAJhh8HJUg3J8INc7ljkt0noCk/it5W1HFKxhtbAtVHadVskRESod9xfgDg==
---
remark: decline
number: 177
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: VJt2Gjc7g1UB9ZEn/79uSRY47babIH54R/uDAO+eBJUi0Qxh1qFCkS43UDfUH2wlRx5fjldAoh6Rg2Neeff6CQ==
---
remark: decline
number: 178
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: ki5T43Bm40R9vZMiF2LAHYHj/8MX5aGZSU6/etdtp3vM89Oblqk2k9snv3DMBFMzs7kl8J9mSSW8teaNdLFtBQ==
---
remark: decline
number: 179
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: bnzwoPsBpgllsffRYRf3/cdU7fHRKQi8vuNm2B00HpGs3GBFS8hmmGcxxbr2mreFQKxxCvWU0pCQm7kp4mUHCQ==
---
remark: decline
number: 180
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: rPEyVt0KbHiEwdAZLzaHngpV0cas7VK7XdjU8BglviZCwIsm87YXka9GB4FAh63SZ9D884B0RncLB2JELQw9Dw==
---
remark: decline
number: 181
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: PkOWYaLwxvQhMvmvngB0ZjxU1F8OxHKBw4dnDlpJB6bkxXebihKmREAIN14Sv2wZNacSVoX5TCh4fxCzQWzHAQ==
---
remark: decline
number: 182
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: 59LNhTWyyAyBVf9bQidiHYe7ScGwfp6ITuTl9vSbRS2rfmz/Hw/YTk/ZBEhq/EsYJvNtwwc6B/gzubj8t5phDg==
---
remark: decline
number: 183
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Or8mqgbXCSs60+s1zchjrlV2XGtZtotVqTqJ9IINqyrBceNYT5wYDpX8v+MQgRqDSgc3/ur61WsVHFWbOcRTAw==
---
remark: decline
number: 184
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: k3l0W/B6r4a04qk+8H4PRpiz8HExNX069jNRMVJbkXNs5XQT9UTdSS9uE2yeS/LWPPB5VWd+7i+M0ssjY+80AA==
---
remark: decline
number: 185
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: J/AY42PylN94RcZOCzLJG8TOicbKF2LZJYPZWlNG8tdCZA3JaSpRq7msh/QrDvMGlRS4kZTO6IfylrHd+x3KAw==
---
remark: decline
number: 186
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: t0RTP8Lmp9/BZNejHI2MMmQjgs8FeyAw6flZ4w6wtG3VnCRJPuiajgXkCAptDHyA7RxZJBebnJ3i8eB7C0qIDQ==
---
remark: decline
number: 187
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: Ul9qXKs0upl4NJU4Onr9BjPVvhHPq85hI8UEoARSPAQTnbhy5U2STO3AmX/xH5BiiE0ANbO7QcSZYnCUp6ydBQ==
---
remark: decline
number: 188
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: PZ1WmfTO4CCiQ4tbduJpkSKXXpCo9HMqrMIY1NwLBseWBkDcs6LQEz4U27YhrlhGXrTsrCBOTufl0YRI57qODg==
---
remark: decline
number: 189
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: J6Mq875mENphO2fGht/Nnmv4rrhM2NWZYj/Q+YQdZzC9oV46T1/Bkb2YYQNbuWqbTmu3BGRolcwZF9JdU2w4CQ==
---
remark: decline
number: 190
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: rNYU55h7iMY62xBBfxwdSPA1dPApengaG9BN/VbkJH47I/B4un9D2zNYIxHP3sG6SgnGf/r3GtwqtNBhK5XeAQ==
---
remark: decline
number: 191
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: dOgiEMO8ct9f7Z/0IqqQvNZk1pbIMNNDML2V0aUcTE3blG84PVMrv8gV6Kx9DzzgoVxYTnoAdtNzKupjyPzRAg==
---
remark: decline
number: 192
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: I+x//UOJQftWOUYZhQVoNEA74bWAfwUypOV5r0hpGwrD+Nq2YyDx9Z5AD0eXwQRptW7EM3Gw6DICo1b7U8IRCA==
---
remark: decline
number: 193
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: l9Qiz4fotzGFO/xdL0tOmWpz/Qw4kRc4e3Cq4KWuvGg808abQbmfxdTxm8VtTeZQuoeM9kX0oJDJWy2WVdAtAQ==
---
remark: decline
number: 194
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: qtC4+1iONtHf6rUw9mHa0bX5C5TJSxVuyhmUq5D2l0DCCuoWLVcwgqgmSkL/R26VPbff3ntQ1Re23Ee9FHiaCw==
---
remark: decline
number: 195
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: TExQLb7iLtyCjf0JPAHRw9q7QTviR61ALZP+dPe8hlVHHxJ6gqf0rEBUFblvc0In+ViBjwySk8o5mv+g12pmAw==
---
remark: decline
number: 196
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: JgR9UcDvlZsoeUxmk5LuH8t+EK3ZYoKuSes47KmlfEt6kZhIRvO4pthTZ9FJ1CHa5y1WV+I9+5+BfgxSezvUBw==
---
remark: decline
number: 197
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: S29AhGmBJyB4t4TljagCU1BNXaLqHX2XedQo+vY0oSbYWHe1yP8QYbQePvR18ntdJquMZS6QYutHx/rO8/yRCA==
---
remark: decline
number: 198
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: rOhjvln4XCTzVFaed/e97wX4JTGi/a0Dl56PtYw1hMkA2gT66o0hg7kFEg0QWmxMnhA5au8rLNJq4j+hTm9gCw==
---
remark: decline
number: 199
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: oTzkyTBnDLOZ81hL3vYPAib88arO20XnBBRQTbrgR2OGW2AlxT9GlaREa6Lx5xY5oJRdq/JQs/lQXo/ZySomCA==
---
remark: decline
number: 200
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: lsGwy8nEtegC4XK0r7/lJLw0u/Hf5ouc8MVj30mGR4mJqabPN83z85g5vO7JEpVD4b0RaOdO8g6mO8YEjGerDw==
---
remark: decline
number: 201
date: "2026-03-01T18:05:00Z"
proposal: stop
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 6
head: nJM48S9n9JtpghXBNIOBFMrZIReqTzzQc7391IfMWqM=
sig: JRQyAcjZHBYRASJSBoJALtWP8HuYizjclb1my5GihQJI3HNq69ZfrGa6MiwdO8/2jKrh+4Z7u3NVhWV0bQDKAw==
