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
tokens: 3L4CGRRSeWDzS/x/jzUfYXMYn4DGhN/Js28h5Y2CFjTuUufr5n5E9LON5LfACco/eZ2+hQqd8iOqtnv8Iv24E46txTaDQl4RmwXYqLd65l1AO+S1Ht2P+lgc6ipNb7M/nvEYBH20drt1/LjK/WYnarKOxfIqQIi1ocPDsWdMig0=
sealed: aGK0xcjVbExKb0CR6c+D3cL1thwcK24xHOOt4iVGDwMAD5UBNT+G9GCR1hXSThEUPUK3iGF1IcHqHjeqQcKsrn9mgs1PPaVGZaGmMQ==
proofs: AAABAAKKmTKZRVViRLoeop1jOyK3JUt9zNxWL2KZgy0VAVgbBntS+dao7YIAbBITrVVq+fbNvYN/svo4yYQzlLeSfwYID91anvGMApFySE+9mAZXNKoW7hlX6erIQSgo6ouMeQiYTZyENl1oVGEpMCDFQIn9XDdSH7FQGzL9s3XQwKVwAnJraWIR2GBWAEoh/0m3jkaWieRTpAYm1Fb0buIzoDYEB0KPF2PK2gUetTyLz2TkKpKBH7/I8Zg7bKdkx0CP9ACicGuuoUHbNNV+X3CD/UB6tvcQGLGWmz9ww1DuRbG3BKTBEmDdejdXfGaKpJxQriFx+ucVynKscFjWWsjkFvU=
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: wa/PrT+YLuJzK4A+RHwjnjaIOFgJ74HNPqFYZJwkHCELctE3Oudn1FFByaoBP/BZWEoc8NL1I1YQlI9eHU9zBg==
