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
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: K0Ptkpm3omAWC2mn9x/O6zV9icK3ROTMVpTOS2i84iw=
salt: Wt1OViJ/vChSCJ7xdEQr33Rt++wbibx4pcY35dVvFEA=
joins: T/a3NgY4B5payDJ/w4k0mgQTz/eLuk9Q17xNNFtfkPo=
sig: qVKsd/WaTdCfOdMhRd2T86tHviYphyQhjj0R2ZOqiLHyaCncYW7I22/OoKfjbnSirxKfOVr/dpBe1sIjdeJkDg==
