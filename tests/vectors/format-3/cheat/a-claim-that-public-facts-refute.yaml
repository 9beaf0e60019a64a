---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 8G1mI76Htm1+fY4bRQmj1ordwsuWROYZQo2K1nd2TtY=
salt: qYgAsBz13pQ8Lf3WkXtzhzX11vBP/r966tdzoAnkCHE=
ruleset: '{"cards":4}'
sig: 1+CVEYmi+EpNoAE3UJh60PWXwA/LTL060RUyXwju6LiarLpEHaTex69X0W+K2n1Xuy8uDy35ZTgLq0+GasKEAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: RIFQQp8tOycVzzFKuSGFgLXTvJPYEa59OQxnvAWE+Jk=
salt: jGNO3y1iTZ68D6q6Ud+3RJDkx7qR0lmx+5uTxZts8Jg=
joins: e7McodHnq5r0jrLFt+0MBenQdz4VwtAD7IyFNEiNm6w=
sig: kfOKhnZG/XOmpr4CDImAQw1NelddtrvaQq5ZSF6d52q1cfO23UnDPMa1a1EblZjqzpyTOyG+41GNmt3rYrehAw==
---
entry: 3
seat: north
do: boast
prev: XGmp7Lmb8CLeIvQg2fkQmcg+9p1V7I/xC24jytJpCzs=
lock: AufUVYZFazcP/sD4tU2jlujeuQt3U8atzqrD25v0SIw=
sig: 7bmKPvz40BwCd3hcdIz160+I1zlU3ddwE91uU1YU6DHigpg386U6A2B6+XkPyJA84QrGN1TD81QwjeKfa1tDDA==
