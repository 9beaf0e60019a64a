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
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: BupdGsHMrgXTdDP9bn5kQDSAj+UNvfxsCzsZGVKp6JY=
salt: 873QbMetS94ks9Q99sTiwOF2IFfNwgyNvip1dT+o0fg=
joins: T/a3NgY4B5payDJ/w4k0mgQTz/eLuk9Q17xNNFtfkPo=
sig: 2IKTEJ9jVE+56jCr1p5JQDsKcSa2KDP+cdnwdzKE5Q6jK75Q3twkh6wwejpjgIknfWIB+3XtfkDP+pq9koU6Dg==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: 1ZEAHoOXBvH8eNdDdR0jnFS86xskTrzqyjs6/Vkk+hg=
salt: snecrxm+Cs15Hp7yk6bLjSMpKHq6UNCbEtotmEL/WTk=
joins: T/a3NgY4B5payDJ/w4k0mgQTz/eLuk9Q17xNNFtfkPo=
sig: 5zeVEObxcApHWDO17qZLrfDXjdzo5hY+q0CimP7awTMd7pI8h8r2sOwpDyJmHKLLtZNWm8hGaU70QjuFD77WCA==
---
entry: 5
seat: north
do: pass
prev: blVHAcO7mV03VSenyage5FXp3mrP1/AEdcXI1SqEYsQ=
lock: 8TOEjY68shIyKHiHceHTwqSpvnSS6mXITWcM2p+6Nf8=
sig: 7z3q42GvjAMdg3VfZNb5dX3VquqCsH8dJxPJIr4Q3fP1P/EKpUZfgQTyrhqDlOWmdxEeyyE24C4KPY+iDP6KDA==
