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
do: bid
prev: XGmp7Lmb8CLeIvQg2fkQmcg+9p1V7I/xC24jytJpCzs=
tokens: MnQBkDVKzDrUInXriFvTPI/YCvKEyCVWWc65wjLIP2s=
sealed: AElLZiOIbIYq7AQmGoIj72NNbu+yNKViykrtd3bqsR6Irl09zefrpISqjaFU9bhYUymF9gmlQUAKhtbMHkMYBs9yJGT0rspsZw==
proofs: AAABAAjr5N+IPHPKuCYaF8HwLa5VlM2AS3Ty2FSBcC+OTYQIC6xdvZ+5pxYjkRWZ/Yd7ld+/MGD9wa190KP4kwyUF/wGibZrsu++I6F6lxPzqvRcgeyRh75ad/KpF7Nm1ncZhQ9B49RhB8AgIUstORibESwVRZsGfLK0HW+j4b/XgjfQDNNRBpU3PGNorT3TkX3EQ8tXAjLUFMPNPDDfKZ2AFaAEI8+6yg6nOlGQHQ34a0jwfAfOE3hUP8+TrUU2f363RAIlBk3dsQtou8iyxiO5y8+JVG+2tI78LIhSSxJ0o/BwDcLH1tRRX6EO5uQ45O0Z3GDlU6GWLvmduYoH0tRvT/E=
lock: AufUVYZFazcP/sD4tU2jlujeuQt3U8atzqrD25v0SIw=
sig: 9Qn06it5UcJp81LwqYfDuO3sSgTL+XYtkseV7KR1OZLgxOrCJZAz/Be4UHiII4LCglUCvUiZl0zIPH1YDKDqBw==
