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
do: pass
prev: FsVi8qUHPZsGKFn5nBEbjS845qAfVhR1sefx22vJUU0=
lock: a3PokQIRbz/lwsoHdY0/R7bjeJ/BaItfCUMU3wxgopg=
sig: LktiSsHporjeYcGkotLp0l11q91VfnKqciT+ik4yNgpUj2qOAMu6iMxrPZ8BLjySWoupCwMMcTac0Yvho1oxAQ==
