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
do: shuffle
prev: ix36L2S1XnEjCcqbEYU+wKVvvS5PIomHW9WU7JvlZZw=
tokens: ePQcT8yRBZu5p8I1AyuVOldCCDIhGIsJNNdYsFpykDCCUQvKG5x305Z2QqOZni1kkf+phc9aCEeUp72ZqKJbOghX3ReOSp77X4+a338/n+LSm+zfNbo+YG5jBDqEytFcwK9McmYgyvu+Sc+herivx8rhLhCkwh+9N0IipNEGR10=
sealed: yB3XAGBzOSo5p1d0mGm0sjT3rAwmDmNK1W+4hjA/c/0HjLnhLt7KD+YQbuWltt0B2xTYjxFVjdvoIGvHCWVI7yVRyf5UTcn6wxiQcg==
proofs: AAABAAFOV/O2bxYPxDnlAh+4iTCsKFo2/EEX0SsEWxsTmSAiCGagcPCxyKUyfec2wzzFz10U5Nn8XzLZfCMK8DxX+DgDLt/UKgj1vfh28lSaoDBL6zDHKzS5SDWRck4uk1fiIAJKFX/14+X73szs5buss4SDZW401/fXG26vkAiCifEKBVJ15TH7Lcnsj+SRjrQkBBtvrTw+Dqd2wBhSh/vuJRwMvkbMl7lV3TJgs4s3ST2UBAJ+7RNyG56UstGgTLZLxAvp4n+suRNaSV5jvfbjrWhDK8K5/K1l+oNo6DKMbUEMBFJx8/akguwCTXM3b5XsragtDtrfO/JNyKhT+dvcg/g=
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: 3AgyrIFXW/tH/7P6SvkjsrDEjYOKtxyzGon6dxPD+Ni6ynwv2C0vib53HUdES4f93Gunka5Ke5rxoDCFPVhaAg==
