---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: xMhAfKPWUbLn9T33OB45IPVGjRiigukv0Maos/futok=
salt: No7e9FuhkCeRpwMF2diUVn1RI7B9aUINcckJSXJ6dWQ=
ruleset: '{"cards":4}'
sig: IIFp9UzUTUDwc6eBqmsx9uJx+ach5rrajoyzD3oZlKSLRb6NoKTp2prweom0z3aavi/L4ct7bk5XDUDWoUyZBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: leC20Hyx2eLRo8nr8ZjxTWiQ9VO6qU3pfTa46aB8Eag=
salt: ij47bxRgM7Mh+QWw2xeYdRLz4wspPUySVnLi5kYpNpM=
joins: vIODnDfgTROLciNfp8LjfH1kFMc8BqolkXWHvx3DMP4=
sig: Wp0WSDdYfhvznEfYV6UtqehtXwVEbPTHx6v2pC16e+6rwtjppKetZt+wl9f40cxZSNm3axJYleEFzRZu8y5kCw==
---
entry: 3
seat: north
do: shuffle
prev: F5gbSntyOsOMXXdzjUjtf2MZNuykAaYQXjw/jtxwEtg=
tokens: mulogr29V/gEwtFPPoTzOr3a3C5mf0gRBGNR/x48S0qCDk2rlI1H0KssLutebJoU0BcW/TErKuoqyg/MxuEGJNyWixouT/3KCJIs9x/dPuhIVChAnB5yPK/Lg0oee6Z9POe2BYTKRf8NE1ym0a2/blC+D9jWgP0Y7LJc3A1HwUM=
sealed: /oHUTqpkSDEQyDkwNWTkaFuzI2+b9dBqd8758N1xSDnPG4HX2zbXZjNloEUz2nNvChjd2wuGcjeEDpN8rhVnGwQmoWZzs9RTiv6voQ==
proofs: AAABAAsnNF7DuKrPWlvvC4BCHi6VNyd7uemhEHOC3agZhpPYDgqALE+ryxjat6JPYLdIIoRHxJnpO8aeLnwtNTGXMxMDTljFZnh/d4swNZq4ubsxHNji1QCX/DfMZ52eU74dEgBq8+IEGVJhz4OE9E7HQQmIczwfM043lv2KRjz1zLGgBpNwP3pzE9ol/7DH9ZnMpXoAEvWs/TzNctcWfV9w1PAGLIrhfMWmNcElLk3oWHk5o6PMMVakD2mjH1iJ4qwqmgCEOLOOX12N0Ki2a+im2qUo0bLkB+pUfLlKW4qlJfT4Avrqk+7oI84xW9lD5oYGtRty7/zeOros8Sbv7MVYz9I=
lock: wM0hCwolg3eXL7ZgBPR8QohBvfjZc/pGxUfenoMKAU4=
sig: shBZd7fkFzRaUhyXNJcSGZJcI1Bd6uSai+oNGa9n2vIyiD/A5DuEMbkE14kMKB9MNVfSyWfFLcnC4X64rvvQCw==
---
entry: 4
seat: north
do: split
prev: LW+U5Xz5lZ18tTcsdzH7q/9bmdGBGr8Jii4c4ClDgg4=
sig: n0asgz67iQg91HMWQ1ljOsCKJj0o71VWWWr60eHDrk7Mo44nn3R1J3R68wQt+9ViQoFKrLqaReW3TYKQqoFRDQ==
---
entry: 5
seat: north
do: pass
prev: hZCNHbO7cEisnF3uxm///EwqNEKiYvOYNJywqT1J4AA=
sig: 6Z6CAWbM03HI/z+PpKxbfh9MVT8VwSwkrdfv2VNBJ3ll/Rwsk5NcwR1jm+s3wOfwwL0TTHzxRqy7NMVIqMlqAg==
---
entry: 6
seat: east
do: deal
prev: zaRpDqAB/r+XyG5cELjAm1V3QLoXZ2+f81063Y3qDxM=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
lock: 70S4nNdJY/Z7PFfalAZsPp5O9X/kImzbOw/q6xR2Viw=
sig: 18o0GmsmkBFSLv92b4jCPrbCqcyFGVVCF4LDm794Z2tiYnavfZO+JxgtDWJA2Lu/N437p6UQPE65Xk4Yh++eAA==
