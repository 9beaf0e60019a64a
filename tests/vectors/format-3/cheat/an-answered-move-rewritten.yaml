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
sig: x528NKabLFTNk+cpvDn0z1dRWCAhGR9lMjIbcQEBpbzpQ7Kobng8SkrUbEI42KIhaLzCHhfjKxssfSLlZg7LBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ErW6j0SHFeaANm4KdtyJY8y6A/Nyq9yEKDlnGq2uP5E=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: P0jyncG9pgUgeynnUvREY0qzl4tOS2PYOfsDpzw/K1w=
sig: noe9KX2H4vLXNa7Bu2H7UU+cEkbksMJ0sm6zhuFVaTEaq4saJlPQuoQii7LH3qBKTs1aN106fLDomPs+WcQFBA==
---
entry: 3
seat: north
do: win
prev: FsVi8qUHPZsGKFn5nBEbjS845qAfVhR1sefx22vJUU0=
lock: a3PokQIRbz/lwsoHdY0/R7bjeJ/BaItfCUMU3wxgopg=
sig: HFDBclnAibLNU4fmo/NytXyt5vXjUX9Ru4bxgJ04JYDPxWil4b84LdLDTw+25fqtCZvdIpcMfS4Nsiqru7aDDA==
---
entry: 4
seat: east
do: pass
prev: uA4OhmkKDI+chIfTqd7ufl8tAKzaox1cU8HHIgCtgXM=
lock: vkK7lHTAcruW3JIV5XO2e/NmhxRVS5ezDCfG46aIFyQ=
sig: J6Z+V45qisX1SARduSV3NneWxw1NZx9f0kUUpC3gkgB5J/g8S1ESiJySSttJ+XneXadQTkpoakE+VA6cLF31BA==
