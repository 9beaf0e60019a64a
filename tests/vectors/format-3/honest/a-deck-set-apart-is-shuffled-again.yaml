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
tokens: /uoTu/IwyvHMA1tKehMC4Vju7CwUv4PoW6zqVwBB4RHSValvnApjucjDPEH/ZGTKqF6v+c4VGm75Ww7cvhHUWWz9vrvcHgHp+l6ivQGbkdj+LDXpNrmqLPmrEyxR75RVItX7EuISvMec0D05ik7zgctO2bhrhns5WHrz+YgKQx0=
sealed: xozJT05G+REsaFmU1ls/xKcO5TTvB06mZ7ii99HT8aldCMO2EkslmHtCqiEjkuPgB1ucM53+eKS/+vwQO1shTJdzoS8V4lO6xDOsZw==
proofs: AAABAAeQg6lPdltD/0MRTNPmWMArOF7DnnKyW9iMG4IsQAexDpMvvg4/9Cuih6cF9yC/+9XCk3qm8Eql7aq8bU6CZSkDxg3fm7J/CiUhWnff43FtryTTaaxNWoqECDrssz6vGQS8bW9LHP5VtiTbIfm4ZoHpjfZUtxox5WpJayO5eXhoD5kBRgDHiC/pu4ZEkAvsjlfLja+6e7j21oKo7r2BTrEADl73GH/nKDnoa9uiCNJbEouGZlaaicJpJ0l/NDtTIQybHibQ7hM1mHgicD3hLhePESv9mrxVRtjj7z4DWJyEDdWDYjCnPKivk0pqAOS4jLLgJ4jMeNnsmYRt1DOXklY=
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: zdba3f4Py17Lu06EruSCHviaR/J4cbdL5NMYqZduCcKqjmJwtqo/I26FoX3d2kco6qBeD+MsNo6Y0Xk2B+zkAg==
---
entry: 4
seat: north
do: split
prev: NFWdYa9Lvw8m5/FgEUwlWyvkNQ4IKS7s0u0POGOgGas=
sig: b+tI0BavrMkvH8wW4Gtk5oVgvFBHkhONSk7gjcPGO/dnV5sXddP0nuN6xZa7cYlCcOlNeO2CpJRLJlMJPX9pDg==
---
entry: 5
seat: north
do: shuffle
prev: /L+nyVY9vIWW7xd0HpL8vnWgAr02o2UgABqCxWYsCHc=
tokens: xARCMY3G5fio+cA+6zxj5XKVjUXDyujoq22FT6FaFXmA2jCG9NfknbKSq71lMgTskklT1BfdAzJ/MEUQkyGjXoJomouc1Mb4DttkoEgHLcXDAVWCiHkXy1Zsx4j0h8Q+6OAuEjTWFTbDp4NcbK2JsrgRDTwF5Bc+PCWdUHF5fEM=
sealed: Jk17Ck7CuQCPHg8PH7CQo4Fr50SBgmWH1ExEpdqvG6u50BOJCpje61+n9i+LCfVP2bPbDXbqNAr2k9/RcMRDne1Hvcy/zrIn5xa7NA==
proofs: AAABAA3KAt8s9RmnfyHR2I9P/HAI3CP4Y3uXyF8RtoDCm3/CBtiS/uT7gWsUq2Axj8DSVxwR6pQMy+nubMf+N3472G8JUBFuScnMCtPUYKJwGH7SgsjNfoKfGkgw6McZaDQJ0AQdxpA9dZTd7+jTU+vgVcmSgio0q4CW6q3BrDqx1Z6pBRup+9lo2erQ1hc5scWRagsIS2C2kJbO+n4iBDedGXQLtTylkrUxyPjEKCLtCRpkmOUH6BbBgNTqWBDcxychbgQVBYRGTQYzsK2eeYLn5ykLvBNe59WnwF+CzNVZneLrBq/utfTfnP0jTeedton9rq4g3YFW83GmFTXv2VSlXfw=
sig: gUF7+XvDHW2oVKJzJanoQUPsI5dYb8rBg//6l56qcolTL/1LDXiWirpEddGs0zmx9p2Dy6nusmczVKbs9oA6AA==
