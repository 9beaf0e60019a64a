---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: f6ZATKZ3RAKewN7E19iZeR1HqpyE+91k23c99S3mfCg=
salt: NHtjxdt5Ey18GHaaxKcI//qY4o68aHcZBcGZgOj7now=
ruleset: '{"cards":4}'
sig: 3kOzi1Ga5uuXVPzMcogUh7bPq0e9L/B5BR+cVoNP3jH8tlVmpfjk713P7x8+jWqsl2wuPB4VnFipHHMTWIjHDg==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: east
key: BupdGsHMrgXTdDP9bn5kQDSAj+UNvfxsCzsZGVKp6JY=
salt: 873QbMetS94ks9Q99sTiwOF2IFfNwgyNvip1dT+o0fg=
joins: T/a3NgY4B5payDJ/w4k0mgQTz/eLuk9Q17xNNFtfkPo=
sig: ImZx02idMB1sIandOXWO5YSkoYgyTDpF2dUF2gEDM/036h/LhdxZRkndEhCmxTygkQ8geP5XB59FA3AV7KurCQ==
