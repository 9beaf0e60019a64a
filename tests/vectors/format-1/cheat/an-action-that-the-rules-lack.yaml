---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 0HSRRHYT4Gl33V+3pO9pdoj56+m5ec7JjifPBR8rYV0=
salt: yfKHqIjl1L8u6WPo7YOB3IZ8o5ea8vvNTdJ82i8CxRU=
lock: IV7v22YenDyD3qzvXks+nTFWllhvVqmk91/E/Z9QJUE=
ruleset: '{"cards":4}'
sig: kjSOM4LytM4ezJqR4g8WU7I7+ywWJAygSHs15IVE2/HcBtJgi0t/XKXXpFSwC7CVfivMRdkUNnyz6oCneV4nDw==
---
entry: 2
seat: east
key: sOU9v42Nh5m714gVCy1mzuyxAuU24Y6SCevLYzGjkG4=
salt: thFpeKyMN2/SfIxcsoMHZUp4qYtdV1TnI4laRDaX6kw=
lock: 6uoMlSZif7esPoF3nyEuDP/RL4WAnblnpoOec2snyLk=
joins: 4RCbKwoKPQVXx2OnicUEahs6b1MUdSTRJ1iNxwt0AJs=
sig: HKXA2utPJupFa9N/0yh97SOsY4c2H7GEsIASw7FImT/55wRaON39Q0KbGEOUlnvGlO7tHZevCzFPgAwnUiLXBw==
---
entry: 3
seat: north
do: conquer
prev: NxLeqDtqviAF35bq+k1O5mgRYBASEBfAcWZDcu//8Wk=
sig: ahFkWve75vyQ5TrGGj5AoKDOQuXVsilZS1+l+Aw/a7gaCq6jOUGEAhg0DHXQiZH4VBUvcAefrDRT63DGdSIrAA==
