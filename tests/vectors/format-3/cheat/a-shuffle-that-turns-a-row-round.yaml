---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: KpoUQNwBJN01XM2kGHGdxDQQQKMz/H1lGbxjim3I/9o=
salt: XBZmQ44uoNtLc4fM1sD4v6tGYS9LYp9uTUaROrLvs7g=
ruleset: '{"cards":4}'
sig: xSa8opY0BCy5P6uZzZP1/Eg0ctNUYstw+8dJhSuA6aL4ra8C8MBaXnpOh+kQP1GjH3LhU6DmZgziEg5JM40UBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: btotUUSrId70P6QfMSYcdYC+qRqgtkGqFHpv8w7ToI0=
salt: MyvNaV/xpjCTRimCeztMf17nMmtHWQEmC452Tx3JRMw=
joins: uBcHk7M3743cLgT0fudjOU5TmegwPp3pT4pkBUEmBTk=
sig: jQgMZAoHrA1+JaU7Cec7qHJHqS69R0swd2/NeUdQEa3VI8vayQrOQy7DesNtMyBHsF2DG1vEWpvtn+/MoankAA==
---
entry: 3
seat: north
do: shuffle pairs
prev: ix36L2S1XnEjCcqbEYU+wKVvvS5PIomHW9WU7JvlZZw=
tokens: 6iN7COAQ3m1v77I3ilFhknIJgmaEcDWzZ+8c/PCl0Uz+PsGRBBibnS9+eWpc91q+HmqxAlPWqnf2pKbDx1HyG6QjhXqNnLrLp2HBaRpZdWs7Nkg9CFV+BSirRw+7FF4uWls55X/hgk83CXq2lD3Ge0oozGWx1KzUMJEWFSKzAx8=
sealed: Yrpf7YUQbGKPxuZFOPpZarXfgimDkFIiSwtWx8Z59pHRTNauG1+7S720bc3DHzZyw3+p9oQDippsxjtbUX6JybcBE/WhPeIiJWO4Ug==
proofs: AAAAgAyuJeDED3sHmVDZ+zM1SRg7eUb7g+9ZBqsShrPfNBCgAn2mODP3W3xFzozhuvXrJlcFl24Yxb5VToyIt6oCTGAIln+SrQ0IMBKuGauhSuP5AcHOJmnJO8O14GdbIEdJaAb/9znHT5zM+1gcpF/t984KFSIGdaLNKLQvXSdyJmwm
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: L+G6LzTlMrhE0RvMYir+gaS8HHvRqRvh0nA7Y49szrCGlb71xoTYdgnhxBAscy0cOcRz+u05El7bsqbT/9MuDw==
