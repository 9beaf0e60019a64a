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
tokens: oLGERdHobotaNYE+yvsl1HMj9V0Xjeix7UWkeVqkXDRyT1/YxaxJsQ+G9AMHoHtYkuC1OeizzI33WJ6oZa3tYI6o62V8scmj44gI9fLO69RNDBGki4Kc/kB3px1qMMYA6tpDxiSnv7oYsBvcCOWrnAhCGaUspDs7XUx864715Qs=
sealed: 38E5rQftrp3MhpmNkp+Rk6tsHipvAgk0Q9l1GV8gtlUtZTVT5xaes0l00OV6BDmXjgCyLpnKyOqCiFvs165QC48IjIRkd5KLypDoSw==
proofs: AAABAAbKu9IwhxZI0xFgzvRIwk1/feRBYkFbavoQMdsn84bSCg8ZvuOM7yNwmrD3mefsONiMCTXG0OsEY9RciuPj0kAAI0+UXHE+RebUJl1hB7Hg0b2w/R+NTL+ifrxDnGVo6A4d14jkY6eCC2No8eZBFl90nh1Ko7rQDIU6IrxedxF9D0rn1nAOqnf5GpbV7Sgg11ug030y0HMZAkoORbMkOvMPIJaSiIbrpcbdW/VHQNuoejpTeqDhn3EEMLmGhAVESwMfNmIV3kEp8yd33VzfiG4M6b24TVkQB4WZYlxIMry+Dbg0OEhOrfcJH1RvxYN427MO8ILbwWgxcpk5qOdhV9Q=
lock: CkvSnhgWxdWbZbI/oPLNvm8I6pTcSMVMq0Y1f6EPUSk=
sig: 3lOvT34upAwdV7inyEnEKyPRceVSfcRRRSblw+Voe6mr3kdzwpsWUEPZ61/HoaP/b6ftMqq+9y1cp6uJN5DnCg==
