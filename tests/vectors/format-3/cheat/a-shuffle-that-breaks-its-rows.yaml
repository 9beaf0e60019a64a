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
tokens: iGrCRBRZFZgwRDG0IpVUM9YHANR55EB/SJ8KPIu7iXL6hTWWtS8KaDiBVo8t1OQyTxzWVZLV6wmEi1MHNthDRjQ9izEuoyTbIlwB+N2YJUEITtDG3Fc1/kJy+Q1arPA7IN8QprQUmKI897Wy8WoaKYiSongZ2ONCRniRxRSmF3E=
sealed: mYPWAitxjBvnYsX8ZrcKtuad773GkzWv1XjvZkRD3447fnp4VlP3A+hjOEzrv2BjZKZ5i4Hr2zuq68/TDHL2rOrag+uOpTxMmGIlGA==
proofs: AAAAgAHF3ajf4wY+5WWp7mkjWmVKUbK1gwcgY1c5cvWWJrq/CfCpy/NJ3KO9mq41xRCngK0+iXsTlHsGwUJaS/IKyx0OLv5TIqmk8kq3TOxYAdQQXOdkTU/Bk5KvmgtJH3qrgwzRh3T8tR+PHLmME7GRXBTOgrYDhol8IAghoJrrEr6j
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: L1XU4hTUi8nyuDrAQuzrXJHnII/N92/cMVg1UUkD/FQ9GqWmFyrzVrVDeazyr/4o5WdBvpcEri76AGdSSo9OBQ==
