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
tokens: 9iAV5b6DvuZwyVOlgBWzCPxb6J5kNNH8krI1gbn7wEA=
sealed: cfbbk+ii5lSUnqe76Xc5m2D6qK2kFt7f92mz+rX64iYfQdtb7ZqGf/Bkktduawx0BJK+ShyYYComf6MpZQYk/g2+agNEmZ4XOw==
proofs: AAABAAwCWJ3eqfgh1/GcokuHR+PYAP9bnLfIvvIkeJeJ1cboCUEdSL5Bd59wE2kEDi2ocZEetGXwM9uFa3TuwlhQ1P4OEH/CURJC1gC0kIi7TaNl8APij7cFcp6h6GSftIUlwgGJAC/luMEp/0CSDZFWdUoZfW654Cu3IMPng4hysKAqBKAVEcqsUsgUovWeGOsk4apGdnpzQmYzoCCAdbXIRxINbetbSA4KLW21bGkAXKB+3+TaUGL/XUE2rt1yBjAaMgJQyX2k5NNdTU3wmCAiNVECB6lbqYhQoDMrL2Q1xYP1AesRSoxXSMtt4Fm3hALhYLtZkH6ql6ea3E4aBXjEklU=
lock: AufUVYZFazcP/sD4tU2jlujeuQt3U8atzqrD25v0SIw=
sig: cC9aRi9dyAtNiZ6Mx5VLhtS4nH41Tbg7tWFjRdrpbpywapf4ODGwD3ermHnlkrb1D2vfkZL+XCdwmHKiif9ZDg==
