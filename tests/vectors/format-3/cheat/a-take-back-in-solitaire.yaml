---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: maI7VOx9/nsp23pQfHgx/tKpNQ1oPvWy7b+Od/KXgA0=
salt: pzVHfHbLSWK0oKV+xpoGXdeGiQSTrtH+ppOMyHZsKqk=
ruleset: '{"cards":4}'
sig: +MzcrLG4Qy/mYemcp3wBKlSq29O71ZKe7PWNjIxlU8Dv0key8bWEnzc5dM+RQjH8f7wpqUjwiOl7TFh8hMC4Ag==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: maI7VOx9/nsp23pQfHgx/tKpNQ1oPvWy7b+Od/KXgA0=
salt: M2EUZh4pcH4aq0IdnPXCd4pM/Z+bcOEUyIdb4ltsluI=
joins: ZGxXN8BlnZdNCk10wYyMeoTd3LnBEAYMNqhP8gyj9i0=
sig: NtW4ugxmjbToT9M23n7sp5ZGebW2KEXvlgKWtowsGcpBTiC4qdcjh/RSpizr1BTVK+R3B82/jTCYN46E8ZlsBA==
---
entry: 3
seat: north
do: split
prev: VC60ReO3MxOlSsK8HwEM0unsYcHnjBzJnd9dhRuzPUo=
lock: KF0paR3Vr38W75T10Z/pvNt2R5o3ZiosVoz0yLIeVaw=
sig: PhSrg9Jvcw71mrwOCe9bIIrlb14OSggRIeV3oZgrci+2brRrGEu9EaesXT5VZDL63dl5pbn+o4GtRh2g8vYYBg==
---
entry: 4
seat: north
do: take-back 2
prev: GjiZSi3vyv+Ecy1FKCTQNAKxYbiHOD2CAb+fNKMZBp8=
sig: aou9Kb5ql5Ks2vNrlfccpedo5zGrDUk3IjDZ2JWfkYA8QNgT/v71Trer3fOudEYoohZxvRgY9YBrx3giGd7OBg==
