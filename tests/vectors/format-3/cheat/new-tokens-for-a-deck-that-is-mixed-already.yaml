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
do: shuffle
prev: NFWdYa9Lvw8m5/FgEUwlWyvkNQ4IKS7s0u0POGOgGas=
tokens: WPQ8psi0Y3Mk8Vy76DfXNm1PrygI/DiTRjqm33AZTyNEiA+lMVYXcR9KkV9SYlzpq4wzQl5YSb++vrFReYKLN4DRULSdTP/Syw1cqEFzGA/0rqPZB275DIloJX88rFZlZBaMeu7OG4+j3oIKy9Rf/sPKJb++/EqoEswNsw1MD2g=
sealed: 3NlYUjYSWeivYwRyGqO6t+i4Q2Lvf7lRmu7mDwWaNXPL2fD95OS4DQdW07ca3USfAVnEu90D9nT/nebTeT6qLYYTTk8Ul7dYeJqEEg==
proofs: AAABAAGfM1EHIphVPiqF6XGwyiv9/YyCljQmX/kaTxZZNxyQB/ac5N1ITYo74TpKOa2a0hijk+Hsrq7IWpeA2/LR/iIO4hVA+9pfyRj6QW/44EcWVG03fKthIHIBdxt7lVReyABtZk5nUI4+uhirMN6Xr6sq51cNE1pQq1fne06lYmhcDZtUmL8bSmpGOgdVpGrwysNRlrInH0vFe+nazy/1ofYLllj5Nj5O38Mf3Bc9+Z9BV23jAOkLiIqV0qk7JqdX+g+2FZZcsLeD7dXXQnQtZP17voUj+8Yjg2djSOK9kexfDikZebp3m+02ycw5ryOPCpz32elsXpq/Acrec84JqIU=
sig: K6fYdjcpgu4fwGYZTeB/UIr1SNEG700t34YCV+n5KQ3FjAW+yy2ZOfAp54jWd+BjyRSgYCfVR60f9+US+2kcDg==
