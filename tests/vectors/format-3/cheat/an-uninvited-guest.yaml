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
invited: 6816-0038-d631-6a4f-ba66-4458-3b53-4031
sig: L93aXEUWVusAxRcDuLOunK97pMElNWviL+/BFl4LZa4Pv+o5n8CZQtElBYWZaIYS0w/uJJowqjPW7GOUPKCaCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ErW6j0SHFeaANm4KdtyJY8y6A/Nyq9yEKDlnGq2uP5E=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: A3XvO0FKmCXQtMIfG8czuqrVtETDUdTpjLes67AlqKk=
sig: 7s+/DzFUsS0gOVlw3425wdnOKFCulZhvbAYzair8y35I9uy866qgkAvVdNDS36QkwijGrSs1tHnJ6LvYvFooAQ==
