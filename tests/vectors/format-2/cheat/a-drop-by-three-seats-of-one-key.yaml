---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: 0Snu4d2yJM4fWuSTbZd+3nqhmOv3pMiFMMLbSkMKw+A=
salt: RLwDHOIWigli4N43HGGaENkhHVdZGzaDWaGi5/dhhPQ=
lock: 3vqmGG7SjGXZzMcoeA2zJ7GEr+eS2P1SaG/IbA4NnjY=
ruleset: '{"cards":4}'
sig: rHUYGfCwVkygTkQdcRkx45cFWLisfP/JAHwFNBmlm2JfmIARQYi5GgQQW5tj4Ovtk+ekCBwOSCyjH+TR5Q6/BQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: PNQ8x9GmTF/XTYL/IT9TxAEFVfTo/ZKDB8FUpwSoifk=
salt: l/P9D1tgm3BwhZwtMdEqtPaFkDQjKzIL000dOTCpI3M=
lock: 7JhBhmMijNCD9QgHnstO+xzF8dSqLadpedUTc3gZbEg=
joins: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
sig: 0CPXS7TqLUD/OhIHNHgGhS8qyzsKCNJ/cCZHyft3Gelnst/C10jtuizZroqwO7W6JafBZZKAd5WnV/oXy9i6Bw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: PNQ8x9GmTF/XTYL/IT9TxAEFVfTo/ZKDB8FUpwSoifk=
salt: PQBetLO79OQzWmYBDxwwBaoi3X95ZU/PZxMCAzLbLrY=
lock: 35DuXTeTft5MlUVA1rb05QKGsxVsMv06Gp+++EK83hk=
joins: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
sig: aXiGSGwLgNueYCEl+JmIDXpA3T6kXX19GBAS8/fAjqlbdclNjmFDpzx961tNHv1e9Sq7QjgL0SrK38oVa/GCCQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: PNQ8x9GmTF/XTYL/IT9TxAEFVfTo/ZKDB8FUpwSoifk=
salt: lXoy0rIau/xPBDpFYPI8YmETVf1+aSusQBs0fBF3Qnc=
lock: KFzYG1+rXllIRwldSplBzHyTS0rIH5nz6t5ocu4MUkY=
joins: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
sig: nqw9V9lITZJMov21iCVeiaw9vGnxhEkQ0w50Let2fGSfeYNgJwLB5i3g3SoJKcioPJS0zhGkc0PNA4vKkEG3Cw==
---
remark: drop
number: 1
date: "2026-03-01T18:05:00Z"
absent: north
seat: east
game: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
after: 4
sig: 7mGgkhcfWGiTYb2gzeSt8/mQZXxuYjlPJvxucDzZ5FIROAZwdLUDixcgcA9DhycbTA0t92Hv7AVXhHpBj2lwCw==
---
remark: drop
number: 2
date: "2026-03-01T18:05:00Z"
absent: north
seat: south
game: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
after: 4
sig: ihl7AwzXCVV4Lje5C7dWamgmBZyQKLfsgZPV8u+HuVm/DWodhV6xB7kGCPmBu/2gsLt6PqoO0/tDYOvZ1vwHCA==
---
remark: drop
number: 3
date: "2026-03-01T18:05:00Z"
absent: north
seat: west
game: 47J8eM9XdCHUNQFNYlGb2uavxw3IgJCrI1SUtdgzsRs=
after: 4
sig: J3JbWuA8AEJm4Dj41k2Dq3dqwesJwX2xfW4F4nQhoZeAWz16WlnsBxOirF+lbOxjOT3bmeU1swUTWc1CZdJEAg==
---
entry: 5
seat: east
do: drop north
prev: BvyDUDLLCveOI+vv+UxxOQ6P5xk+HvMxP2xidTLZ1PQ=
sig: JyLTxS/0Eby+D7sz8Ov/QDfgpwlDJDQnonVYoN0/F9mOc3Vu86U7nSPnxdG02eQnW2Kaw4rwiH4xLyG2NvfrDg==
