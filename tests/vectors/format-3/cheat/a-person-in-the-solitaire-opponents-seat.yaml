---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: ozli4KKOqBvo7a/60KmWc4EfdPhWbUNeG+eayMuUtSI=
salt: SWObJtxM+OP2L8C1dTcGmCo85fGMH0L541WWCcwIKEs=
ruleset: '{"cards":4}'
level: easy
solo: east
sig: Dbq14uDrEswY2tBUKA08BFeSGy3fGXlgAxQfny6jagoFjF8kLpXMCq0P0hL0WyzuSq8HiunJYyztMekCGvfkBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ErW6j0SHFeaANm4KdtyJY8y6A/Nyq9yEKDlnGq2uP5E=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: VQFGQFsoVWBD80OADmWcHexnW67ODyGNEpuls+1N2pg=
sig: pfU0AHaaa2IgXZBIcVpgCALzTMrFgcR8Qe0Lcdq/cHjr/h28gNTtMU6pwojX1X8fIvVGvipcRiT5b89Ru+0fAw==
