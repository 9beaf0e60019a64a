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
tokens: mLLZgTlM8ROCAZxC0TZ32ogrBMziZ9AukaKUjyy3aUhiHOclh9erBfTzkEi1/qiUJj13vP5iGmkSP1IRapBmUhjBzceNpSuGqun954hpYUQCGRISxty6vvq4yFekG50PvHAfo3s5xJsRRSQDpgN+Q46MotbJ0fq26QB07cvSX38=
sealed: QCSIuAzrS6jAIRwUgeQ3MrJs3K+vUYW+8pBZ/sEJPjzZhndN4gDLObZQiv7iZxBeOPt6CKmC3Tzzlx9VNfOxcFE5u/JgPGpCfp2kGw==
proofs: AAABAAKaphEZRraq71I1yFyFQWQiKfJIkAJ3fDwyxX5xlMeqCb+gBTKTvN+taZ3rKBCB82b2r2WNCXenAUyhup0yb9cL5GDrJjYZKu4v9YcW9C4oFgykBPK+e7B7b/KwwRq84g7MJNkZ+OacKO5gOutFRxWkZUhaJF1PRi3uUcMgrp8wBmLLVcbqjqqjtJToMDB1lVnwSUjXsYuKM1LkRIEhgoAI+Mys+bWNBMLrI6NzgXRPIH6801cugvkgxB23EiAe0AaVxDCdyXtB8nGup4/yndZCUIOBejYcofF4kjWi1qyGDrm1d0TtUe920BQsYfpcnohRBIs7299SpTUj/TVqOII=
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: YmatmWmqybplawqK8+8r2zm6tvWNwLyWPdND5fFCBIS4FJXQW5pB1mWeaywBK91K7YeAAkfhKaRl0VFdN2hlAw==
